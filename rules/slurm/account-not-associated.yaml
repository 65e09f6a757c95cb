title: >-
  The job's account ({account.value|from --account, or your default}) is not valid for your user in this partition
cause: >-
  The job's --account is wrong, missing or expired, or it is not one that you may use in the requested partition.
  Slurm accounting accepts a job only if your user, account and partition match an association.
likelihood: 5
when:
  - all: [slurm.account-refused, 'setting as account where name == account and source == sbatch and value ~ ^(<.*|your.?(account|project|alloc).*|my.?(account|project)|x{3,})$']
    confidence: high
    title: The account {account.value|in the script} is a template's placeholder, not one of your accounts
    cause: The script was copied from an example, and its --account was not replaced with a project that you belong to.
  - all: [slurm.account-refused]
    also: [setting as account where name == account and source == sbatch]
    confidence: medium
question: Does sacctmgr list at least one account for your user?
checks:
  - text: List your accounts, with their partitions. An empty list means that you are not in the database at all.
    command: sacctmgr show assoc user=$USER format=cluster,account%30,partition,qos%40
  - text: See which accounts the partition admits.
    command: scontrol show partition | grep -E 'PartitionName|Accounts'
fixes:
  - text: Name an account from that list, and a partition that it may use.
    command: sbatch --account=ACCOUNT --partition=PARTITION SCRIPT
    who: user
  - text: Remove an --account that came with a template, and unset SBATCH_ACCOUNT, which overrides the script.
    who: user
  - text: Add the user to the account, or renew the project.
    command: sacctmgr add user USER account=ACCOUNT
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - report: https://github.com/ArjunaCluster/ArjunaUsers/issues/47
  - report: https://github.com/antadde/N-SDM/issues/4
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
near_misses:
  - |
    sbatch: error: Batch job submission failed: Invalid partition name specified

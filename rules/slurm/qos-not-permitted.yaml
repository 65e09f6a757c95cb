title: The job's QOS ({qos.value|from --qos, or your default}) is not available to your account in this partition
cause: >-
  The job's --qos does not exist, is not granted to your association, or is not in the partition's AllowQos list.
symptoms:
  refused:
    - 'Invalid qos specification'
    - '\bInvalidQOS\b|\bQOSNotAllowed\b'
    - 'Job"s[ _]QOS[ _]not[ _]permitted[ _]to[ _]use'
    - 'does not have access to qos \S+'
when:
  - all: [refused]
    also: [setting as qos where name == qos]
    confidence: high
checks:
  - text: List the QOS that each of your accounts has.
    command: sacctmgr show assoc user=$USER format=account%25,partition,qos%60,defaultqos
  - text: See which ones the partition takes.
    command: scontrol show partition | grep -oE 'PartitionName=\S+|(Allow|Deny)Qos=\S+'
fixes:
  - text: >-
      Give a QOS that is in both lists, with the account that holds it. Or remove a --qos copied from another
      site.
    command: sbatch --account=ACCOUNT --partition=PARTITION --qos=QOS SCRIPT
    who: user
  - text: Grant the QOS.
    command: sacctmgr modify user USER set qos+=QOS
    who: admin
  - text: If the partition refuses it, change AllowQos or DenyQos in slurm.conf, and run scontrol reconfigure.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/partition_mgr.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Invalid qos specification
  - |
    77 gpu fit ana PD 0:00 1 (Job's QOS not permitted to use this partition (gpu allows gpu not normal))
near_misses:
  - |
    77 gpu fit ana PD 0:00 1 (QOSMaxJobsPerUserLimit)

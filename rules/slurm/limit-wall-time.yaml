title: The job's --time is above the MaxWall limit of its QOS or account ({limit|MaxWall})
cause: >-
  The requested wall time, or the partition's default if none was given, is longer than the QOS or association
  allows for one job. It will not start until the time is lowered or the QOS is changed.
likelihood: 4
symptoms:
  over:
    - '\b(?P<limit>(?:QOS|Assoc)MaxWallDuration\w*|QOSTimeLimit|AssociationTimeLimit)'
    - 'time limit \d+ exceeds qos max \d'
when:
  - all: [over]
    confidence: high
  - all: [slurm.accounting-policy]
    none: [slurm.named-limit]
    confidence: low
explains:
  - slurm.accounting-policy
  - slurm/time-request-exceeds-partition
checks:
  - text: Read the limits.
    command: sacctmgr show qos format=name,maxwall; sacctmgr show assoc user=$USER format=account,qos%40,maxwall
fixes:
  - text: Ask for no more than the limit, or name a QOS for long jobs.
    command: sbatch --time=HH:MM:SS --qos=QOS SCRIPT
    who: user
  - text: Shorten a job that is already queued.
    command: scontrol update JobId={job|JOBID} TimeLimit=HH:MM:SS
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/resource_limits.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/acct_policy.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: QOSMaxWallDurationPerJobLimit
    sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
near_misses:
  - |
    8 short md ana PD 0:00 1 (PartitionTimeLimit)

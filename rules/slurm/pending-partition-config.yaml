title: The job asks for more CPUs, nodes or memory than its partition can ever give (PartitionConfig)
cause: >-
  The request is beyond what the partition's nodes or limits provide. Slurm queued the job in case the partition
  changes, but it will not start as it is.
symptoms:
  stuck: '\bPartitionConfig\b(?![.(=])(?<![.\w]PartitionConfig)'
  refused: 'Requested partition configuration not available'
when:
  - all: [stuck, slurm.present]
    confidence: high
  - all: [squeue where reason == PartitionConfig]
    confidence: high
  - all: [stuck]
    confidence: medium
  - all: [refused]
    confidence: medium
checks:
  - text: Compare the request with the partition.
    command: scontrol show job {job|JOBID} | grep -E 'Partition|NumNodes|TRES|Min'; sinfo -o '%P %D %c %m %l'
fixes:
  - text: Cancel the job, and submit it with fewer CPUs or nodes, or to a larger partition.
    who: user
  - text: >-
      If the nodes are declared with too few CPUs, correct their NodeName lines. EnforcePartLimits=ALL refuses
      such jobs at once.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - run: Slurm 22.05.8 on Debian 12
verified: inferred
examples:
  - |
    3 batch fit ana PD 0:00 1 (PartitionConfig)
  - |
    srun: Requested partition configuration not available now
    srun: job 9 queued and waiting for resources
near_misses:
  - |
    3 batch fit ana PD 0:00 1 (PartitionDown)

title: The job names no partition, and the cluster has no default one
cause: No partition has Default=YES in slurm.conf, so every job must give --partition.
symptoms:
  refused: 'No partition specified or system default'
when:
  - all: [refused]
    confidence: high
checks:
  - text: No name in the list carries a star.
    command: sinfo -s
fixes:
  - text: Name a partition.
    command: sbatch --partition=PARTITION SCRIPT
    who: user
  - text: Add Default=YES to one PartitionName line in slurm.conf, and run scontrol reconfigure.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: No partition specified or system default partition
near_misses:
  - |
    sbatch: error: Batch job submission failed: Requested partition configuration not available now

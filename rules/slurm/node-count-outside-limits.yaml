title: The job's node count is outside what the partition allows
cause: >-
  The job needs more nodes than the partition has or than its MaxNodes permits, or fewer than its MinNodes. The
  count comes from --nodes, or follows from --ntasks.
symptoms:
  refused:
    - 'Node count specification invalid'
    - '\bPartitionNodeLimit\b'
when:
  - all: [refused]
    none: [slurm.site-message where before $refused and near $refused]
    confidence: high
checks:
  - text: Read the partition's bounds.
    command: scontrol show partition | grep -oE 'PartitionName=\S+|(Min|Max|Total)Nodes=\S+'
fixes:
  - text: Choose a count within them, or a partition meant for jobs of that size.
    command: sbatch --nodes=N --partition=PARTITION SCRIPT
    who: user
  - text: On a single-node partition, give --nodes=1 and no more tasks than one node has cores.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Node count specification invalid
  - |
    25 short md ana PD 0:00 2 (PartitionNodeLimit)
near_misses:
  - |
    25 short md ana PD 0:00 2 (QOSMaxNodePerUserLimit)

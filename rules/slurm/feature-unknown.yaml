title: No node has the feature that --constraint asks for ({constraint.value|see the job's -C option})
cause: >-
  The job's --constraint (-C) or --prefer names a node feature that is not defined on this cluster, or none in the partition.
  It is misspelt, retired, or copied from another site.
symptoms:
  refused:
    - 'Invalid (?:preferred )?feature specification'
    - 'feature requirements can ?not be satisfied'
when:
  - all: [refused]
    also: [setting as constraint where name == constraint]
    confidence: high
explains:
  - slurm.node-config-refused
checks:
  - text: List the features by partition.
    command: sinfo -o '%20P %f'
fixes:
  - text: Remove the constraint, or use a feature from that list. Quote one that holds & or |.
    command: sbatch --constraint=FEATURE SCRIPT
    who: user
  - text: Add the feature to Features= on the NodeName lines, and run scontrol reconfigure.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Invalid feature specification
near_misses:
  - |
    sbatch: error: Batch job submission failed: Invalid license specification

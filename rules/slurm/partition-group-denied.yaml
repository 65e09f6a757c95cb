title: You are not in a Unix group that the partition allows
cause: The partition is restricted with AllowGroups, and the controller does not see you in any of those groups.
symptoms:
  refused:
    - 'group not permitted to use this partition'
    - 'not[ _]in[ _]group[ _]permitted[ _]to[ _]use[ _]this[ _]partition'
when:
  - all: [refused]
    confidence: high
checks:
  - text: Compare your groups with the partition's.
    command: id; scontrol -a show partition | grep -E 'PartitionName|AllowGroups'
fixes:
  - text: Use a partition that is open to you, or ask its owner to add you to the group.
    command: sbatch --partition=PARTITION SCRIPT
    who: user
  - text: If the user was just added, check the group on the controller's host and refresh Slurm's copy.
    command: getent group GROUP; scontrol reconfigure
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man5/slurm.conf.5
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: User's group not permitted to use this partition
  - |
    88 owned fit ana PD 0:00 1 (uid 1500 not in group permitted to use this partition (owned). groups allowed: chem)
near_misses:
  - |
    sbatch: error: Batch job submission failed: Invalid group id

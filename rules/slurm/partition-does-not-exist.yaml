title: The partition {partition|that the job names} does not exist on this cluster
cause: >-
  The job's --partition (-p, or a workflow tool's queue setting) names a partition that this cluster does not
  have. It is misspelt, was renamed, or was copied from another site's script or default profile.
symptoms:
  site: 'error: (?:The )?"?(?P<partition>[\w.-]+)"? is not a valid partition'
  named: 'invalid partition specified: (?P<partition>[^\s\\"]+)'
  refused: 'Invalid partition name(?: specified)?'
when:
  - all: [named]
    confidence: high
  - all: [site]
    confidence: high
  - all: [refused]
    none: [slurm.site-message where before $refused and near $refused]
    also: [named, setting where name == partition and source == sbatch]
    confidence: high
explains: [slurm/site-filter-refused, slurm.site-message, refused]
checks:
  - text: List the partitions. A star marks the default.
    command: sinfo -a -s
fixes:
  - text: Name one of them, or drop the option to use the default.
    command: sbatch --partition=PARTITION SCRIPT
    who: user
  - text: If the script names no partition, look in the workflow tool's profile (process.queue in Nextflow) and in the environment.
    command: env | grep -E '^(SBATCH|SALLOC|SLURM)_PARTITION'
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/hillerlab/TOGA/issues/9
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: invalid partition specified: normal
    sbatch: error: Batch job submission failed: Invalid partition name specified
  - |
    srun: error: Unable to allocate resources: Invalid partition name specified
  - |
    sbatch: error: The 'main' is not a valid partition. (Available partitions for 'lab' account: [gpu-short,cpu])
    sbatch: error: Batch job submission failed: Unspecified error
near_misses:
  - |
    sbatch: error: Batch job submission failed: Invalid node name specified

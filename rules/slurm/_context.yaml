symptoms:
  present:
    about: the scheduler is Slurm
    role: context
    match:
      - '\b(?:slurm(?:ctld|d|stepd|dbd)?|sbatch|srun|salloc|squeue|sinfo|sacct|scontrol)\b'
      - 'slurm_script|SLURM_JOB'
  version:
    about: the Slurm release, such as 23.02.7
    role: context
    match:
      - '\bslurm(?:ctld|d|dbd)?(?: version:?)?[ -]v?(?P<version>\d\d\.\d\d\.\d+)\b'
      - 'SLURM_VERSION = (?P<version>\d\d\.\d\d\.\d+)'
  dependency: '\bDependency=after\w*:(?P<upstream_job>\d+(?:[_:]\d+)*)'

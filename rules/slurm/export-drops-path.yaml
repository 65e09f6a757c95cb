title: --export keeps PATH from reaching srun's tasks, so {program|the program} is not found
cause: >-
  The job was submitted with --export=NONE or an --export list without ALL. srun inherits that setting through
  SLURM_EXPORT_ENV, so its tasks get none of the script's environment, not even PATH or the loaded modules.
likelihood: 5
symptoms:
  step: '\bsrun (?![^\n]*--export[= ]ALL)[-\w./$]|srun: error: \S+ tasks? \d'
  restored: 'SLURM_EXPORT_ENV="?ALL|unset SLURM_EXPORT_ENV'
  variable:
    - 'KeyError: "(?!SLURM_|RANK|LOCAL_RANK|WORLD_SIZE|MASTER_)(?P<variable>(?-i:[A-Z][A-Z_\d]{3,}))"'
    - 'line \d+: (?!SLURM_)(?P<variable>(?-i:[A-Z][A-Z_\d]+)): unbound variable'
when:
  - all: [slurm.execve-failed where reason == No such file and program !~ /, setting where name == export and value !~ ^ALL]
    confidence: high
  - all: [slurm.execve-failed where reason == No such file and program !~ /, env where name == SLURM_EXPORT_ENV and value !~ ^ALL]
    confidence: high
  - all: [slurm.execve-failed where reason == No such file and program in bash|sh|hostname|mkdir|env|echo|ls|cp|sleep|cat|date]
    confidence: high
    title: srun's tasks have no usable PATH, so even {program|a system command} is not found
    cause: >-
      A standard command is missing only when PATH is. Usually --export=NONE, or an --export list without ALL,
      keeps the environment from the tasks; otherwise the script overwrote PATH.
  - all: [env.library-not-found where library ~ ^lib(mpi|mkl|imf|ifcore|iomp|svml|intlc|gfortran), setting where name == export and value !~ \bALL\b|LD_LIBRARY_PATH, step]
    none: [restored, env.optional-library]
    confidence: high
    title: --export keeps LD_LIBRARY_PATH from reaching srun's tasks, so {library|a library} is not found
  - all: [variable, setting where name == export and value !~ \bALL\b]
    confidence: medium
    title: --export leaves the variable {variable.variable|that the job reads} out of the job's environment
    cause: >-
      With --export=NONE, or an --export list without ALL, the job does not inherit the submitting shell's
      environment, so variables that were set before sbatch are missing in it.
explains:
  - env.library-not-found
  - env/export-none-drops-environment
  - env/unbound-variable
  - job/python-exception
  - env/mpi-library-not-found
  - env/mkl-not-found
  - env/compiler-runtime-not-found
  - htcondor/home-not-set
checks:
  - text: Print the setting inside the job.
    command: echo $SLURM_EXPORT_ENV; srun /usr/bin/printenv PATH
fixes:
  - text: Put this in the script before the first srun or mpirun.
    command: export SLURM_EXPORT_ENV=ALL
    who: user
  - text: Remove --export=NONE, or load the modules and set the variables in the script itself.
    who: user
  - text: When passing variables, keep the rest as well.
    command: sbatch --export=ALL,NAME=value SCRIPT
    who: user
sources:
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man1/sbatch.1
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/task.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    $ srun --export=NONE python fit.py
    slurmstepd: error: execve(): python: No such file or directory
  - |
    #SBATCH --export=NONE
    srun ./fit
    ./fit: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory
  - |
    $ sbatch --export=N=3 fit.sh
    KeyError: 'DATA_ROOT'
near_misses:
  - |
    $ srun --export=ALL,N=2 python fit.py
    slurmstepd: error: execve(): python: No such file or directory

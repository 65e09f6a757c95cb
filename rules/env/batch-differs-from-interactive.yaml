title: The batch job does not get the environment that the interactive session has
cause: >-
  An interactive job starts a login shell, which reads the execute node's profile scripts; a batch job reads none of
  them. Copying the submit shell's variables (getenv, --export) cannot make the two equal. Compare them to find what differs.
likelihood: 4
symptoms:
  getenv:
    role: context
    match: '\bgetenv\b(?!\()'
when:
  - all: [env.library-not-found, env-difference where name == LD_LIBRARY_PATH and missing ~ .]
    any: [env where name == _CONDOR_SHELL and side == good, env where name == SLURM_PTY_PORT and side == good]
    also: [setting where name == getenv]
    confidence: high
    title: The batch job's LD_LIBRARY_PATH lacks {missing|the folder} and so cannot load {library|a library}
    cause: &login-scripts >-
      The interactive job's login shell reads the execute node's profile scripts, which set up its environment. A batch
      job reads none of them, and getenv copies only the submit shell's variables.
  - all: [env.command-not-found, env-difference where name == PATH and missing ~ .]
    any: [env where name == _CONDOR_SHELL and side == good, env where name == SLURM_PTY_PORT and side == good]
    also: [setting where name == getenv]
    confidence: high
    title: The batch job's PATH lacks {missing|the folder} and so cannot find {command|a command}
    cause: *login-scripts
  - all: [env.library-not-found, env-difference where family in libraries|modules|conda and change != added]
    confidence: medium
    title: The failing job's environment differs from the working one, and it cannot load {library|a library}
    cause: &differs >-
      {summary|A search path differs}. A batch job reads no login or profile scripts, so what they set up for an
      interactive shell is missing.
  - all: [env.command-not-found, env-difference where family in programs|modules|conda and change != added]
    confidence: medium
    title: The failing job's environment differs from the working one, and it cannot find {command|a command}
    cause: *differs
  - all: [env.python-module-missing, env-difference where family in packages|conda|modules|programs]
    confidence: medium
    title: The failing job's environment differs from the working one, and Python cannot find {module|a package}
    cause: *differs
  - all: [env.fails-in-batch, env.works-interactively, getenv]
    confidence: medium
  - all: [env.fails-in-batch, env.works-interactively]
    confidence: low
checks:
  - text: Save the environment in both jobs, then compare them.
    command: |
      env | sort > interactive.env    # in the interactive job
      env | sort > batch.env          # in the batch job's script
      troubleshoot env diff interactive.env batch.env
fixes:
  - text: Set the environment up in the job itself, with a wrapper script that loads the modules or conda environment.
    command: |
      #!/bin/bash -l
      module load NAME    # or: source ~/miniconda3/etc/profile.d/conda.sh; conda activate NAME
      exec ./program "$@"
    who: user
  - text: >-
      Ask for the same CPUs and GPUs in both jobs (request_cpus, request_gpus), because the scheduler derives the thread
      limits and visible GPUs from them.
    who: user
sources:
  - report: 'htcondor-users, "How do I have my interactive job and my submission job in condor match 100%?", March 2021'
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/man-pages/htcondor-jdl.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - files:
      job.err: |
        ./model: error while loading shared libraries: libgsl.so.27: cannot open shared object file: No such file or directory
      interactive.env: |
        PATH=/usr/bin:/bin
        LD_LIBRARY_PATH=/sw/gsl/2.7/lib
        _CONDOR_SHELL=/bin/bash
      batch.env: |
        PATH=/usr/bin:/bin
        BATCH_SYSTEM=HTCondor
  - |
    Under condor_submit -i the training script runs fine. As a normal batch job it hangs
    forever, even with getenv = true.
  - |
    My script works when I run it by hand, but not through sbatch.
  - |
    The job runs OK with condor_submit -i but crashes as a normal job.
  - |
    It runs in salloc but not via sbatch.
near_misses:
  - |
    It doesn't work interactively and it doesn't work in batch either.
  - |
    The script fails in an interactive job, and it fails when I submit it too.
  - |
    It works interactively and as a batch job. Thanks!

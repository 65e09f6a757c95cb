title: The job runs on one thread because HTCondor sets OMP_NUM_THREADS to request_cpus, which is 1
cause: >-
  The starter sets OMP_NUM_THREADS, MKL_NUM_THREADS and similar variables to the slot's cores. The job asked for only
  one, the default, so threaded code is much slower than in your shell.
when:
  - all: [env-difference where name == OMP_NUM_THREADS and bad == 1, env where name == _CONDOR_SCRATCH_DIR and side == bad]
    none: [htcondor.exited-nonzero, htcondor.killed-by-signal, job.error-line, env.command-not-found, env.library-not-found, env.python-module-missing, setting where name == request_cpus and value > 1]
    confidence: high
checks:
  - text: See how many cores the job asked for.
    command: condor_history -limit 1 {job|JOBID} -af RequestCpus CpusUsage
fixes:
  - text: Request the cores; the variables follow.
    command: request_cpus = 8
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/param_info.in
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/env-of-job.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - files:
      good.env: 'PATH=/usr/bin

        HOME=/home/ab

        USER=ab

        SHELL=/bin/bash

        LANG=C

        PWD=/home/ab

        '
      bad.env: 'PATH=/usr/bin

        HOME=/home/ab

        OMP_NUM_THREADS=1

        MKL_NUM_THREADS=1

        _CONDOR_SCRATCH_DIR=/var/lib/condor/execute/dir_811

        BATCH_SYSTEM=HTCondor

        '
near_misses:
  - files:
      good.env: 'PATH=/usr/bin

        HOME=/home/ab

        USER=ab

        SHELL=/bin/bash

        LANG=C

        PWD=/home/ab

        '
      bad.env: 'PATH=/usr/bin

        HOME=/home/ab

        OMP_NUM_THREADS=8

        MKL_NUM_THREADS=8

        _CONDOR_SCRATCH_DIR=/var/lib/condor/execute/dir_811

        BATCH_SYSTEM=HTCondor

        '

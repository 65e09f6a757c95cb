title: The module command is not defined in the job's shell
cause: >-
  module is a shell function that the login profile scripts (/etc/profile.d) define. This non-login, non-interactive
  shell did not read them or inherit the function, so no module was loaded.
survivable: true
when:
  - all: [env.command-not-found where command in module|ml]
    confidence: high
explains: [env/command-not-found, env/library-not-found, env/python-package-missing, env/conda-not-on-path, env/mpi-library-not-found, env/compiler-runtime-not-found, env/python-too-old, env/subprocess-program-not-found, env/libstdcxx-too-old, env/r-package-missing, env/perl-module-missing, env/mkl-not-found, env/java-too-old, build/compiler-not-installed, build/compiler-too-old, build/cmake-too-old, build/mpi-wrapper-not-used, build/cuda-toolkit-not-found]
checks:
  - text: Look at the script's first line, and see whether a login shell on the node has the function.
    command: head -1 JOB_SCRIPT; bash -lc 'type module'
fixes:
  - text: Run the script in a bash login shell.
    command: '#!/bin/bash -l'
    who: user
  - text: Or initialise modules before the first load.
    command: 'source /etc/profile.d/modules.sh    # or lmod.sh, z00_lmod.sh'
    who: user
  - text: If a login shell on the node lacks it too, install Lmod or Environment Modules and its profile script there.
    who: admin
sources:
  - run: bash 5.2 and dash on Debian 12
  - run: Lmod 8.6.19
  - run: Lmod 8.7 on Debian 13
verified: reproduced
examples:
  - |
    /var/spool/slurmd/job4411/slurm_script: line 8: module: command not found
  - |
    /var/spool/slurmd/job4411/slurm_script: 8: module: not found
near_misses:
  - |
    bash: modulex: command not found

title: The module {module|that the job loads} does not exist under that name and version here
cause: >-
  No modulefile on MODULEPATH matches: the name or version is wrong, the site has removed it, or it belongs to another
  cluster's or node type's software stack. The script carries on without that software.
likelihood: 4
survivable: true
symptoms:
  hint:
    - 'It is also possible your cache file is out-of-date'
    - 'Please check the spelling or version number\. Also try'
when:
  - all: [env.module-unknown]
    confidence: high
  - all: [hint]
    none: [env.module-unknown]
    confidence: medium
explains: [env.command-not-found, env.library-not-found, env.python-module-missing, env/command-not-found, env/library-not-found, env/python-package-missing, env/conda-not-on-path, env/mpi-library-not-found, env/compiler-runtime-not-found, env/mkl-not-found, env/python-too-old, env/module-prerequisite-missing, env/subprocess-program-not-found, env/libstdcxx-too-old, env/r-package-missing, env/perl-module-missing, env/java-too-old, build/compiler-not-installed, build/compiler-too-old, build/cmake-too-old, build/mpi-wrapper-not-used, build/cuda-toolkit-not-found]
checks:
  - text: List the names and versions that exist, on the kind of node where the job runs.
    command: 'module spider {module|NAME}    # Environment Modules: module avail'
fixes:
  - text: Load a version that is listed, after any compiler or software-stack module that it needs.
    command: module load NAME/VERSION
    who: user
  - text: If the module is new, bypass Lmod's cache; if it is your own, add its folder with module use.
    command: module --ignore_cache load {module|NAME}
    who: user
sources:
  - run: Lmod 8.6.19
  - source: https://github.com/cea-hpc/modules/blob/c5428c498a6a/tcl/modfind.tcl.in
  - source: https://github.com/TACC/Lmod/blob/d4d27f9c0cfb/messageDir/en.lua
  - run: Lmod 8.7 on Debian 13
verified: reproduced
examples:
  - |
    Lmod has detected the following error: The following module(s) are unknown:
    "gromacs/2019.4"
  - |
    ERROR: Unable to locate a modulefile for 'samtools/1.9'
    job.sh: line 9: samtools: command not found
  - |
    Lmod has detected the following error: The load_any function failed because it
    could not find any of the following modules : fftw/3.3 mkl
  - |
    It is also possible your cache file is out-of-date; it may help to try:
near_misses:
  - |
    The following have been reloaded with a version change:
      1) gcc/11.2 => gcc/12.2

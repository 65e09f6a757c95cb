title: '{module|A module} conflicts with {other|a module} that is already loaded'
cause: >-
  Two versions of one package, or two compilers or MPI libraries, cannot be loaded together, so the load was refused.
  The first one often comes from .bashrc, the site's defaults or the submitting shell.
survivable: true
symptoms:
  conflict:
    - 'A different version of the "(?P<other>[\w.+-]+)" module is already loaded'
    - 'Cannot load module "(?P<module>[^"\s]+)" because this module set a conflict'
    - 'Cannot load module "(?P<module>[^"\s]+)" because these module\(s\) are loaded:(?: (?P<other>[\w./+-]+))?'
    - 'You can only have one \S+ module loaded at a time(?:\. You already have (?P<other>\S+) loaded)?'
    - 'cannot be loaded due to a conflict(?:\. HINT: Might try "module unload (?P<other>[\w./+-]+))?'
    - '(?:Module "(?P<module>[^"\s]+)" )?conflicts with the currently loaded module\(s\)(?: "(?P<other>[\w./+-]+))?'
    - 'Your site prevents the automatic swapping of modules with same name'
    - 'ERROR: Conflicting "?(?P<other>[\w./+-]+)"? is load'
  needed:
    - 'cannot be unloaded due to a prereq(?:\. HINT: Might try "module unload (?P<other>[\w./+-]+))?'
  hint:
    - 'HINT: Might try "module unload (?P<other>[\w./+-]+)'
when:
  - all: [needed]
    confidence: high
    title: A module cannot be unloaded while {other|another loaded module} depends on it
    cause: The old module stays loaded. Unload the one that needs it first, or force the change with module unload -f.
  - all: [conflict]
    confidence: high
  - all: [hint]
    none: [conflict, needed]
    confidence: medium
explains: [env/command-not-found, env/library-not-found, env/python-package-missing, env/module-prerequisite-missing, env/modulefile-broken, env/subprocess-program-not-found, env/python-too-old, env/libstdcxx-too-old, env/r-package-missing, env/perl-module-missing, env/mpi-library-not-found, env/compiler-runtime-not-found, env/mkl-not-found, env/java-too-old, env/conda-not-on-path, build/compiler-not-installed, build/compiler-too-old, build/cmake-too-old, build/mpi-wrapper-not-used, build/cuda-toolkit-not-found]
checks:
  - text: See what is loaded just before the failing line.
    command: module list
fixes:
  - text: Start the job from a clean set, and load modules of one toolchain only.
    command: module purge; module load {module|NAME}
    who: user
  - text: Or swap the one for the other.
    command: module swap {other|OLD} {module|NEW}
    who: user
sources:
  - run: Lmod 8.6.19
  - source: https://github.com/cea-hpc/modules/blob/c5428c498a6a/tcl/report.tcl.in
  - report: https://github.com/easybuilders/easybuild-easyconfigs/issues/4994
  - report: https://github.com/hpcugent/vsc_user_docs/issues/198
  - source: https://github.com/TACC/Lmod/blob/d4d27f9c0cfb/messageDir/en.lua
  - docs: https://github.com/UCL-RITS/mkdocs-rc-docs/blob/4674bf2d3599/mkdocs-project-dir/docs/Clusters/Young.md
  - run: Lmod 8.7 on Debian 13
verified: reproduced
examples:
  - |
    Lmod has detected the following error: Cannot load module "mpich/4.1" because these
    module(s) are loaded:
       openmpi
  - |
    Loading gcc/12.2
      ERROR: Module cannot be loaded due to a conflict.
        HINT: Might try "module unload gcc/9.3" first.
  - |
    Lmod has detected the following error:  A different version of the 'GCCcore' module is already loaded (see output of 'ml').
  - |
    HINT: Might try "module unload intel/2021" first.
near_misses:
  - |
    Lmod is automatically replacing "gcc/12" with "intel/21".

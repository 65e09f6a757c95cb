title: The module {module|requested} needs {other|another module} to be loaded first
cause: >-
  Its modulefile declares a prerequisite that is not loaded, so the load was refused and its software is not on the
  path.
survivable: true
symptoms:
  prereq:
    - 'Cannot load module "(?P<module>[^"\s]+)"(?: without these module\(s\) loaded|\. At least one of these module\(s\) must be loaded):(?: (?P<other>[\w./+-]+))?'
    - '(?:ERROR: (?P<module>\S+) )?cannot be loaded due to missing prereq(?:\. HINT: the following module must be loaded first: (?P<other>\S+))?'
    - 'Load of requirement "?(?P<other>[\w./+-]+)"? failed'
  hint:
    - 'the following modules? must be loaded first: (?P<other>\S+)'
when:
  - all: [prereq]
    confidence: high
  - all: [hint]
    none: [prereq]
    confidence: high
explains: [env/command-not-found, env/library-not-found, env/python-package-missing, env/subprocess-program-not-found, env/python-too-old, env/libstdcxx-too-old, env/r-package-missing, env/perl-module-missing, env/mpi-library-not-found, env/compiler-runtime-not-found, env/mkl-not-found, env/java-too-old, env/conda-not-on-path, build/compiler-not-installed, build/compiler-too-old, build/cmake-too-old, build/mpi-wrapper-not-used, build/cuda-toolkit-not-found]
checks:
  - text: Read its prereq lines.
    command: module show {module|NAME}
fixes:
  - text: Load the prerequisite first.
    command: module load {other|PREREQUISITE} {module|NAME}
    who: user
sources:
  - run: Lmod 8.6.19
  - report: https://github.com/envmodules/modules/issues/257
  - source: https://github.com/cea-hpc/modules/blob/c5428c498a6a/tcl/report.tcl.in
  - run: Lmod 8.7 on Debian 13
verified: reproduced
examples:
  - |
    Lmod has detected the following error: Cannot load module "netcdf/4.9" without these
    module(s) loaded:
       hdf5
  - |
    ERROR: petsc/3.18 cannot be loaded due to missing prereq.
        HINT: the following module must be loaded first: openmpi
  - |
    HINT: the following module must be loaded first: gcc/12
near_misses:
  - |
    Loading petsc/3.18
      Loading requirement: openmpi/4.1

title: The build does not find MPI, because no MPI module is loaded or its compiler wrapper is not used
cause: >-
  MPI's headers (mpi.h) and libraries are outside the default paths. They are supplied by mpicc, mpicxx and mpif90, and
  this build ran the plain compiler or could not find those.
symptoms:
  mpi4py:
    - 'Cannot (?:compile|link) MPI programs'
  type: 'error: unknown type name "MPI_(?:Comm|Info|Datatype|Request|Status)"'
  wrapper:
    role: context
    match: '(?:mpicc|mpicxx|mpifort|mpif90|mpiicc|mpiicpc|mpiifort) [^\n]{0,200}?-o '
when:
  - all: ['build.undefined-reference where symbol ~ ^ompi_mpi_\w+$', wrapper where near $undefined-reference]
    confidence: high
    title: Code compiled with Open MPI's headers is linked with a different MPI library
    cause: >-
      {symbol|The symbol} exists only in Open MPI, and the wrapper belongs to another MPI. Two MPI installations are
      mixed: clean the build, and use one MPI module for the code and all its libraries.
  - all: [build.header-missing where header in mpi.h|mpif.h]
    confidence: high
  - all: ['build.undefined-reference where symbol ~ ^(P?MPI_[A-Za-z_]+|ompi_mpi_\w+)$']
    confidence: high
  - all: [type]
    confidence: medium
  - all: [mpi4py]
    confidence: high
  - all: [build.cmake-not-found where package ~ ^MPI and text !~ ^--]
    confidence: medium
  - all: ['build.configure-error where reason ~ \bmpi(cc|cxx|f90|\.h)?\b and reason ~ not f[io]u?nd|cannot|unable|required|no mpi']
    confidence: medium
  - all: ['env.command-not-found where command ~ ^mpi(i?cc|cxx|c\+\+|i?fort|f77|f90|icpc|icx|ifx)$']
    confidence: high
    title: The MPI compiler wrapper {command|mpicc} is not on PATH
    cause: >-
      No MPI module is loaded, or only MPI's run-time package is installed, without the development one. Under sudo,
      PATH is reset and loses the module's folder.
explains: [env/command-not-found, build/configure-dependency-missing, build/undefined-reference, build/header-missing, build/cmake-package-not-found, build/compile-error]
checks:
  - text: Check that a wrapper is on the path, and what it adds.
    command: which mpicc; mpicc -show
fixes:
  - text: Load an MPI module, and compile and link with its wrappers.
    command: module load openmpi; make CC=mpicc CXX=mpicxx FC=mpif90
    who: user
  - text: For CMake or pip, name the wrapper.
    command: 'cmake -DMPI_C_COMPILER=mpicc ..    # or: MPICC=mpicc pip install mpi4py'
    who: user
  - text: For the distribution's MPI, install its development package.
    command: 'dnf install openmpi-devel    # Debian: libopenmpi-dev'
    who: admin
sources:
  - run: GCC 12.2
  - run: CMake 3.25
  - source: https://github.com/mpi4py/mpi4py/blob/7c8dac2c5820/conf/mpidistutils.py
  - run: gfortran 9 and 12.2
  - report: 'r-sig-hpc, "Cannot install Rmpi/pbdMPI_0.1-7.tar.gz in R-3.0.0", May 2013'
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    halo.c:1:10: fatal error: mpi.h: No such file or directory
  - |
    halo.f90:(.text+0x85): undefined reference to `mpi_init_'
  - |
    Fatal Error: Cannot open included file ‘mpif.h’
  - |
    par.c:31:2: error: unknown type name 'MPI_Comm'
  - |
    make: mpif90: Command not found
  - |
    mpiicc -o heat heat.o
    heat.c:(.text+0x2a): undefined reference to `ompi_mpi_comm_world'
near_misses:
  - |
    halo.c:1:10: fatal error: mpfr.h: No such file or directory

title: The linker cannot find the library for -l{library|NAME}
cause: >-
  The link line asks for lib{library|NAME}.so or .a, which is missing from the linker's search path. Its module is not
  loaded or its folder is not given with -L, or it is not installed here (the -devel package is needed).
symptoms:
  startup: 'cannot find (?P<object>S?crt[1in]\.o)'
when:
  - all: [build.link-library-missing where library == cuda]
    confidence: high
    title: The GPU driver's library libcuda.so is missing from the linker's search path
    cause: >-
      It comes with the NVIDIA driver, which is often not installed on login nodes or in container builds. The toolkit
      has a stub to link against, in a folder of its own.
  - all: [startup]
    confidence: high
    title: The C library's development files are missing, so the linker cannot find {object|crt1.o}
    cause: >-
      glibc-devel (libc6-dev) is not installed on this node, as is common on compute nodes. With -m32, it is the 32-bit
      package that is missing.
  - all: [build.link-library-missing where library ~ ^(opa|mpl|mpich\w*|mpi_cxx|mpi_f77|mpi_f90|lam|lammpio|open-rte)$]
    confidence: medium
    title: The build asks for -l{library|NAME}, which is missing from this MPI installation
    cause: >-
      The makefile or configure script hard-codes the libraries of another MPI implementation or version, or the -L folder
      is wrong. The MPI compiler wrapper knows the right list.
  - all: [build.link-library-missing where library in gfortran|quadmath|stdc++]
    confidence: high
    title: The linker cannot find -l{library|gfortran}, because that part of GCC is not installed for the compiler in use
    cause: >-
      lib{library|gfortran} comes with gfortran or g++. That compiler is missing, or is of another version than the gcc
      that links, or the link is static and the static library is not installed.
  - all: [build.link-library-missing where library in c|m|pthread|dl|rt]
    confidence: high
    title: The C library's static or development files are not installed, so -l{library|c} is not found
    cause: >-
      The build links with -static, and this system has only the shared C library. Remove -static, or have glibc-static
      installed. Without -static, it is glibc-devel that is missing.
  - all: [build.link-library-missing where library != pthreads and text !~ compiler_compat/ld..cannot.find.-l(aio|cufile)]
    confidence: high
explains: [build/undefined-reference, build/compiler-cannot-link]
checks:
  - text: Look for the file. A name that ends in a number, such as .so.3, is not enough.
    command: gcc -print-file-name=lib{library|NAME}.so; ldconfig -p | grep lib{library|NAME}
fixes:
  - text: Load the library's module, and pass its folder. LD_LIBRARY_PATH does not do this.
    command: export LDFLAGS=-L/PREFIX/lib LIBRARY_PATH=/PREFIX/lib:$LIBRARY_PATH
    who: user
  - text: If the site offers it under another name, such as -lopenblas for -lblas, change the option.
    who: user
  - text: Install the development package.
    command: dnf install LIBRARY-devel
    who: admin
  - text: If the makefile or configure script hard-codes a library that this installation does not have, remove that flag. For MPI, let the compiler wrapper (mpicc, or cc on a Cray) supply the libraries.
    who: user
  - text: For crt1.o or crti.o, build on a node that has glibc-devel, such as the login node, and drop -m32 unless it is needed.
    who: user
  - text: For -lcuda, link against the toolkit's stub. Keep that folder out of LD_LIBRARY_PATH.
    command: export LIBRARY_PATH=$CUDA_HOME/lib64/stubs:$LIBRARY_PATH
    who: user
sources:
  - run: GCC 12.2 with GNU binutils 2.40
  - run: lld 14
  - report: https://github.com/HiPerCoRe/KTT/pull/55
  - report: https://github.com/NVIDIA/warp/issues/219
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    /usr/bin/ld: cannot find -lfftw3: No such file or directory
    collect2: error: ld returned 1 exit status
  - |
    /usr/bin/ld: cannot find -lmpi_f77
  - |
    /usr/bin/ld: cannot find -lgfortran: No such file or directory
  - |
    /usr/bin/ld: cannot find crti.o: No such file or directory
  - |
    /usr/bin/ld: cannot find -lcuda
near_misses:
  - |
    /usr/bin/ld: warning: -z nosuch ignored
  - |
    /usr/bin/ld: cannot find -lpthreads

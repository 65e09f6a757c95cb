title: The compiler cannot find the header {header|that the source includes}
cause: >-
  The library's development package (-devel or -dev) is not installed, or its module is not loaded and its include
  folder is not given with -I.
likelihood: 2
when:
  - all: ['build.header-missing where header ~ ^(iostream|vector|string|cstdio|cstdlib|cmath)$']
    confidence: medium
    title: The compiler cannot find the C++ standard library's headers ({header|iostream})
    cause: >-
      C++ is compiled as C, because the file ends in .c; or Clang or Intel's compiler takes its headers from a GCC whose
      C++ part (gcc-c++, libstdc++-devel) is not installed.
  - all: ['build.header-missing where header ~ ^(stdio|stdlib|limits|features|gnu/stubs-32|bits/libc-header-start)\.h$ and text !~ conftest|c\+\+/']
    confidence: medium
    title: The C library's headers ({header|stdio.h}) are not installed on this node
    cause: >-
      glibc-devel (libc6-dev) is missing, as it often is on compute nodes and in containers; with -m32, its 32-bit
      version is. Build on the login node, or have it installed.
  - all: [build.header-missing where header ~ ^numpy/]
    confidence: medium
    title: NumPy's include folder is not given to the compiler, so {header|its header} is not found
    cause: The headers are inside the Python package. Add the folder that numpy.get_include() prints to include_dirs or -I.
  - all: [build.header-missing where text !~ conftest]
    confidence: medium
explains: [build/compile-error, build/configure-dependency-missing]
checks:
  - text: Look for a module or a package that has it.
    command: 'module spider LIBRARY; dnf provides ''*/{header|NAME.h}''    # Debian: apt-file search'
fixes:
  - text: Load the library's module, and give its folders to the build.
    command: export CPPFLAGS=-I/PREFIX/include LDFLAGS=-L/PREFIX/lib CPATH=/PREFIX/include
    who: user
  - text: Install the development package on the machine that builds.
    command: dnf install LIBRARY-devel
    who: admin
  - text: For NumPy's headers, add its own include folder.
    command: export CPATH=$(python -c 'import numpy; print(numpy.get_include())')
    who: user
sources:
  - run: GCC 12.2
  - run: clang 14
  - report: https://github.com/compiler-explorer/compiler-explorer/issues/108
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    reader.c:3:10: fatal error: hdf5.h: No such file or directory
  - |
    mesh.c:1:10: fatal error: stdio.h: No such file or directory
  - |
    fast.c:612:10: fatal error: numpy/arrayobject.h: No such file or directory
  - |
    mesh.cpp:1:10: fatal error: 'iostream' file not found
near_misses:
  - |
    conftest.c:11:10: fatal error: ac_nonexistent.h: No such file or directory

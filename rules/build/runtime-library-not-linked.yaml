title: The link lacks the language runtime or system library that defines {symbol|the symbols}
cause: >-
  Objects from one compiler or language are linked by another's driver, or without the option that they were compiled
  with, so that compiler's runtime library is left out.
when:
  - all: ['build.undefined-reference where symbol ~ ^(_gfortran_|for_(write|read|stop|alloc|dealloc|open|close)|_?_intel_|__svml_)']
    none: [build.probe where near $undefined-reference]
    confidence: high
  - all: ['build.undefined-reference where symbol ~ ^(GOMP_|omp_[gs]et_|__kmpc_)']
    none: [build.probe where near $undefined-reference]
    confidence: high
    title: The OpenMP runtime is not linked, because -fopenmp is missing from the link command
    cause: >-
      The code or a static library uses OpenMP ({symbol|its functions}), and the link step was run without that
      compiler's OpenMP option.
  - all: ['build.undefined-reference where symbol ~ ^(std::cout|std::ios_base::Init|__gxx_personality|operator new)']
    none: [build.probe where near $undefined-reference]
    confidence: high
    title: C++ code is linked with the C or Fortran driver, so libstdc++ is left out
    cause: gcc, mpicc and gfortran do not add the C++ standard library. Link with g++ or mpicxx, or add -lstdc++.
  - all: ['build.undefined-reference where symbol ~ ^(sqrt|pow|exp|log|log10|sin|cos|tan|floor|ceil|atan2|fmod)f?$ and text !~ conftest']
    none: [build.probe where near $undefined-reference]
    confidence: high
    title: 'The maths library is not linked: -lm is missing, or comes before the objects'
    cause: >-
      {symbol|The function} is in libm, which the C compiler does not link unless -lm follows the files that use it.
  - all: [build.undefined-reference where symbol ~ ^(pthread_(create|join)|dlopen|dlsym|shm_open|clock_gettime)$ and text !~ conftest|cmTC_|CheckSymbol|CheckFunction]
    none: [build.probe where near $undefined-reference]
    confidence: high
    cause: >-
      {symbol|The function} is in libpthread, libdl or librt on this system, and -pthread, -ldl or -lrt is missing from
      the end of the link line.
  - all: [build.undefined-reference where symbol ~ ^__atomic_]
    confidence: high
    title: libatomic is not linked, and defines {symbol|the atomic operation}
    cause: GCC calls that library for atomic operations that it does not inline. Add -latomic at the end of the link line.
explains: [build/undefined-reference]
checks:
  - text: Look at the link command, and at which compiler runs it.
    command: make VERBOSE=1 V=1
fixes:
  - text: Link with the driver and options that compiled the objects, or add the runtime at the end.
    command: |
      -lm    # C maths
      -fopenmp    # GOMP_, omp_ (Intel's __kmpc_: -qopenmp)
      -latomic    # __atomic_
      -lstdc++    # std::
      -lgfortran    # _gfortran_ (Intel's for_: -lifcore)
      -pthread -ldl -lrt    # pthread_, dlopen, shm_open
    who: user
sources:
  - run: GCC 12.2 with GNU binutils 2.40
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    solve.f90:(.text+0x42): undefined reference to `_gfortran_st_write'
  - |
    area.c:(.text+0x1f): undefined reference to `sqrt'
  - |
    queue.c:(.text+0x1f): undefined reference to `__atomic_load_16'
near_misses:
  - |
    area.c:(.text+0x1f): undefined reference to `sqrt_table'

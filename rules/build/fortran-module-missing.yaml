title: The compiler cannot find the Fortran module {module|that the source uses}
cause: >-
  Its .mod file is not on the include path (-I), or has not been built yet because its own source failed or a parallel
  make ran out of order.
symptoms:
  mod:
    - '(?:Cannot|Can"t) open module file "(?P<module>[\w.]+)'
    - 'Error in opening the compiled module file(?:\. Check INCLUDE paths\. \[(?P<module>\w+))?'
when:
  - all: ['mod where module ~ ^mpi(_f08)?(\.mod)?$ and text !~ for writing']
    confidence: high
    title: The MPI Fortran module is not found, because the MPI compiler wrapper is not used
    cause: >-
      The source has "use mpi", but is compiled with the plain compiler in place of mpif90, or with an MPI that was
      built without Fortran support.
  - all: [mod where text !~ for writing]
    confidence: medium
explains: [build/compile-error]
checks:
  - text: See whether the file exists, and look for an earlier error.
    command: find . -iname '*.mod'; make -j1
fixes:
  - text: For a library's module, load the library and add its include folder.
    command: 'FFLAGS="-I$(nf-config --includedir)"    # netCDF, for example'
    who: user
  - text: For MPI, compile with the wrapper.
    command: make FC=mpif90
    who: user
  - text: For the project's own module, compile its source first, and build serially.
    who: user
sources:
  - run: gfortran 12.2
  - report: https://github.com/cp2k/cp2k/issues/2326
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    Fatal Error: Cannot open module file ‘netcdf.mod’ for reading at (1): No such file or directory
near_misses:
  - |
    Fatal Error: File ‘netcdf.mod’ opened at (1) is not a GNU Fortran module file
  - |
    Fatal Error: Cannot open module file ‘grid.mod0’ for writing at (1): Permission denied

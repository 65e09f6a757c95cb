title: The MPI library {library|that the program was built with} is not on the loader's path
cause: >-
  The MPI installation that the program was linked against is not in LD_LIBRARY_PATH or ld.so.conf at run time: its
  module is not loaded, or a different MPI or version is.
likelihood: 3
symptoms:
  mpi4py: 'cannot load MPI library'
when:
  - all: [mpi4py]
    confidence: high
  - all: [env.library-not-found where library ~ ^lib(mpi|mpi_\w+|mpich\w*|mpifort|mpicxx|mpigf|open-rte|open-pal|lam)\.so]
    none: [env.optional-library where library == $library-not-found.library]
    confidence: high
explains: [env.r-load-failed, job.python-exception]
checks:
  - text: Compare what the program wants with the MPI that is loaded.
    command: ldd PROGRAM | grep -i mpi; which mpirun
fixes:
  - text: Load the MPI module used for the build, or add its lib folder, on every node.
    command: export LD_LIBRARY_PATH=/PATH/TO/mpi/lib:$LD_LIBRARY_PATH
    who: user
  - text: If that MPI is gone, rebuild the program, mpi4py or Rmpi against the current one.
    who: user
  - text: For a single site-wide MPI, list its lib folder in /etc/ld.so.conf.d and run ldconfig.
    who: admin
sources:
  - source: https://github.com/mpi4py/mpi4py/blob/7c8dac2c5820/src/mpi4py/_mpiabi.py
  - run: glibc 2.36
  - report: 'r-sig-hpc, "Rmpi, lam, & Fedora 10", May 2009'
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    ./halo: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory
near_misses:
  - |
    ./halo: error while loading shared libraries: libmpfr.so.4: cannot open shared object file: No such file or directory

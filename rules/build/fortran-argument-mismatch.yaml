title: gfortran 10 and later reject the old code's mismatched arguments
cause: >-
  The code calls one procedure, often an MPI or netCDF routine, with arguments of different types or ranks. That was
  tolerated before GCC 10, and is now an error without -fallow-argument-mismatch.
symptoms:
  mismatch:
    - 'Error: (?:Type|Rank) mismatch between actual argument at \(1\) and actual argument'
  boz:
    - 'Error: BOZ literal constant at \(1\)'
  single:
    - 'Error: (?:Type|Rank) mismatch in argument "\w+" at \(1\)'
when:
  - all: [mismatch]
    confidence: high
  - all: [boz]
    confidence: high
    title: gfortran 10 and later reject the old code's BOZ constants
    cause: >-
      The code uses hexadecimal or binary constants where the standard does not allow them. Newer gfortran needs
      -fallow-invalid-boz to accept that.
  - all: [single]
    confidence: medium
checks:
  - text: Check that the version is 10 or later.
    command: gfortran --version
fixes:
  - text: Add the flags, and configure or build again.
    command: export FFLAGS='-O2 -fallow-argument-mismatch -fallow-invalid-boz' FCFLAGS='-O2 -fallow-argument-mismatch -fallow-invalid-boz'
    who: user
  - text: In your own code, correct the call, or replace include 'mpif.h' by use mpi.
    who: user
sources:
  - run: gfortran 12.2
  - run: gfortran 9 and 10
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).
near_misses:
  - |
    Warning: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).

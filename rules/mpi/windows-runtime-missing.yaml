title: Windows cannot find {library|the MPI library}, so the MPI runtime that the program was built for is not installed
cause: >-
  A program or package for Windows is tied to one MPI implementation's DLL. That runtime is not installed on this machine,
  another MPI or release is installed in its place, or its folder is not in PATH.
symptoms:
  missing:
    - 'start because (?P<library>\w*mpi\w*\.dll) is missing'
    - 'Unable to load DLL "(?P<library>\w*mpi\w*\.dll)'
    - 'Could not find module "(?P<library>msmpi\.dll)'
when:
  - all: [missing]
    confidence: high
checks:
  - text: Ask Windows where it finds the library.
    command: where {library|msmpi.dll}
fixes:
  - text: Install the runtime that the library belongs to on every machine, then open a new terminal. For msmpi.dll that is msmpisetup.exe, not only the SDK.
    who: admin
  - text: Or use a build of the program that was made for the MPI that is installed.
    who: user
sources:
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2009-July/thread.html
  - report: https://github.com/microsoft/CNTK/issues/3109
  - report: https://github.com/microsoft/Microsoft-MPI/issues/69
  - report: https://github.com/microsoft/Microsoft-MPI/issues/72
  - report: https://github.com/mpidotnet/MPI.NET/issues/1
verified: inferred
examples:
  - |
    The program can't start because msmpi.dll is missing from your computer.
  - |
    System.DllNotFoundException: Unable to load DLL 'mpich2.dll': The specified module could not be found.
near_misses:
  - |
    The program can't start because MSVCR100.dll is missing from your computer.

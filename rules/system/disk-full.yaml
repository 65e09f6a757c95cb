title: The file system that holds {path|the job's output} is full
cause: >-
  A write failed with "No space left on device". That disk has no free space left, so what was being written is
  incomplete.
level: generic
symptoms:
  numbered:
    - '\berrno ?[=:] ?28\b'
  write-failed:
    - 'PytorchStreamWriter failed writing file'
    - 'Erroneous write\b|Write error in NtrExt1'
    - 'in (?:saveRDS|save)\([^\n]{0,150}?\) ?:\s+error writing to connection'
    - 'forrtl: severe \(\d+\): error during write'
when:
  - all: [system.enospc where text !~ inotify|semget|shmget]
    confidence: high
  - all: [numbered]
    none: [system.enospc]
    confidence: medium
  - all: [write-failed]
    none: [system.enospc, system.edquot, system.eio]
    confidence: medium
    title: A write failed, most likely because the disk is full or the quota is used up
    cause: >-
      The program could open its output, checkpoint or scratch file but not finish it, and does not pass on the reason.
      That file system has usually run out of space or quota.
  - all: [system.df-full where text !~ IUse]
    none: [system.enospc, job.finished]
    confidence: medium
    title: The file system {mount|} is full
    cause: >-
      df shows it at 100%, with no space left. Programs and daemons that write there fail.
likelihood: 4
explains: [job/application-error, job/python-exception, job/r-error, job/java-exception, job/fortran-runtime-error, job/julia-error, job/cpp-exception, job/panic, job/aborted, job/bus-error, system/input-file-corrupt]
checks:
  - text: On the node that failed, check space and inodes for the output, temporary and shared-memory directories.
    command: df -h . "${TMPDIR:-/tmp}" /dev/shm; df -i .; quota -s
fixes:
  - text: Free space there, or write to a larger file system such as scratch. Then redo the files that were cut short.
    command: du -xh --max-depth=1 DIRECTORY | sort -h | tail
    who: user
  - text: If the output's own file system has room, it was a temporary file. Move those.
    command: export TMPDIR=/path/to/scratch/tmp; mkdir -p "$TMPDIR"
    who: user
sources:
  - run: bash 5.2.15 writing to /dev/full; glibc 2.36 message catalogues
  - report: https://github.com/pytorch/pytorch/pull/175248
  - report: https://github.com/rwth-i6/returnn/issues/1829
  - report: https://github.com/ReactionMechanismGenerator/ARC/blob/d285b1ed004b/arc/job/trsh.py
  - run: R 4.2.2 writing to /dev/full; messages of the Intel Fortran runtime 2026.2
  - run: coreutils 9.7 on Debian 13
verified: reproduced
examples:
  - |
    cp: error writing '/work/ab/run7/field.h5': No space left on device
  - |
    RuntimeError: [enforce fail at inline_container.cc:603] . PytorchStreamWriter failed writing file data/40: file write failed
  - |
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/sda2        40G   40G     0 100% /var
near_misses:
  - |
    cp: error writing '/work/ab/run7/field.h5': Disk quota exceeded
  - |
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/loop0       56M   56M     0 100% /snap/core/1
  - |
    Filesystem      Size  Used Avail Use% Mounted on
    store1:/old      40T   40T     0 100% /archive
    Job finished successfully.

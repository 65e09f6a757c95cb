title: The program overflowed its stack, because the stack size limit (ulimit -s) is too small
cause: >-
  Large local or temporary arrays, or deep recursion, need more stack than the limit allows, usually 8 MB. The crash
  shows as a segmentation fault, above all in Fortran and OpenMP codes.
symptoms:
  intel: 'forrtl: severe \(174\): SIGSEGV'
  small: 'stack size \(kbytes, -s\) (?P<limit>\d{1,5})$'
  overflow:
    - 'AddressSanitizer: stack-overflow|Stack overflow in thread #\d+|can"t grow stack to'
    - 'thread "main" (?:\(\d+\) )?has overflowed its stack'
    - 'C stack usage \d+ is too close to the limit|segfault from C stack overflow'
    - 'forrtl: severe \(\d+\): [^\n]{0,40}stack overflow'
  lifted: 'ulimit -s unlimited|stack size \(kbytes, -s\) unlimited'
when:
  - all: [overflow]
    confidence: high
  - all: [job.sigsegv, small]
    confidence: medium
  - all: [intel]
    none: [lifted]
    confidence: medium
  - all: [job.sigsegv]
    none: [lifted]
    confidence: low
    title: The stack size limit (ulimit -s) in the job may be too small for the program
    cause: >-
      A stack overflow shows as a bare segmentation fault. The limit in a batch job can differ from the one in your
      shell, so suspect it when the same command works interactively or on a smaller input.
  - all: [job.signal where number == 11]
    none: [lifted]
    confidence: low
question: Does the crash go away after ulimit -s unlimited?
explains: [job.sigsegv, job.signal, job.status, job/killed, job/aborted, job/r-error]
checks:
  - text: Show the limit that the tasks get, on every node. Compare it with that of a shell in which the program works.
    command: srun bash -c 'ulimit -s'
fixes:
  - text: Lift the limit in the job script, before the launcher. OpenMP threads have a setting of their own.
    command: ulimit -s unlimited; export OMP_STACKSIZE=512M
    who: user
  - text: Or move the arrays to the heap, with allocatable arrays or Intel's -heap-arrays. Endless recursion must be mended in the code.
    who: user
sources:
  - report: https://github.com/gher-uliege/DIVA/issues/10
  - report: https://github.com/grimme-lab/xtb/issues/393
  - source: "https://github.com/wch/r-source/blob/0c26529e807a/src/main/errors.c"
  - run: messages of the Intel Fortran runtime 2026.2
  - run: R 4.2.2
  - run: Rust 1.95
  - run: gfortran 14.2 on Debian 13
verified: reproduced
examples:
  - |
    forrtl: severe (174): SIGSEGV, segmentation fault occurred
    Image              PC                Routine            Line        Source
    ocean              000000000051A2C3  Unknown               Unknown  Unknown
  - |
    run.sh: line 8: 5120 Segmentation fault (core dumped) ./dock in.cfg
near_misses:
  - |
    + ulimit -s unlimited
    forrtl: severe (174): SIGSEGV, segmentation fault occurred

title: The node's temporary directory (/tmp) is full
cause: >-
  Writing {path|a temporary file} failed with "No space left on device". The local /tmp is small or filled by other
  jobs, and TMPDIR does not point to larger scratch space.
symptoms:
  no-temp:
    - 'cannot create temp file for here-document: No space left'
    - '(?P<path>(?<![\w.])/(?:var/)?tmp/[^\s:"]{1,200})[^\n]{0,80}?No space left on device'
  unusable:
    - 'No usable temporary directory found in'
    - 'cannot create "R_TempDir'
when:
  - all: ["system.enospc where path ~ ^/(var/)?tmp(/|$)"]
    confidence: high
  - all: [no-temp]
    confidence: high
  - all: [unusable]
    confidence: high
    title: 'No temporary directory can be written: /tmp is full, read-only or has wrong permissions'
    cause: >-
      The program tried TMPDIR and its fallbacks such as /tmp, and could create nothing in any of them.
likelihood: 2
explains: [job/python-exception, job/r-error, job/java-exception, job/fortran-runtime-error, job/cpp-exception, job/aborted, system/disk-full]
checks:
  - text: On that node, see how large /tmp is and what fills it.
    command: df -h /tmp; ls -ld /tmp; du -sh /tmp/* 2>/dev/null | sort -h | tail
fixes:
  - text: Point temporary files at scratch. Java needs -Djava.io.tmpdir=$TMPDIR as well.
    command: export TMPDIR=/path/to/scratch/tmp; mkdir -p "$TMPDIR"
    who: user
  - text: Clear what finished jobs left there, keep its mode at 1777, and give each job a private /tmp that is removed when it ends.
    who: admin
sources:
  - run: messages of bash 5.2.15 and Python 3.11.7
  - source: https://github.com/wch/r-source/blob/0c26529e807a/src/main/sysutils.c
  - run: coreutils 9.7 on Debian 13
verified: reproduced
examples:
  - |
    sort: write failed: /tmp/sortQx41Zb: No space left on device
  - |
    Fatal error: cannot create 'R_TempDir'
near_misses:
  - |
    sort: write failed: /work/ab/tmp/sortQx41Zb: No space left on device

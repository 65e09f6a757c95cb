title: The link mixes the static {archive|libc.a} into a dynamically linked program
cause: >-
  {symbol|A function} comes from the static C library, where it is chosen when the program starts (an IFUNC), and the
  program exports it and takes its address. The flags ask for a static and a dynamic link at once.
symptoms:
  ifunc: 'dynamic STT_GNU_IFUNC symbol "(?P<symbol>\w+)" with pointer equality(?: in "(?P<archive>[^\s(]+\.a))?'
when:
  - all: [ifunc where archive ~ libc\.a]
    confidence: high
  - all: [ifunc]
    confidence: medium
explains: [build/link-failed]
checks:
  - text: Run the failing link again with -v. Look for -static or libc.a beside --export-dynamic or -rdynamic.
fixes:
  - text: Link dynamically. Take -static out of LDFLAGS or, with Cray's compiler wrappers, add -dynamic.
    command: ./configure LDFLAGS=-dynamic
    who: user
  - text: If the program must be static, take --export-dynamic and -rdynamic out instead.
    who: user
sources:
  - run: GNU ld 2.40 (the message's text in its library)
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2013-April/thread.html
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2011-February/thread.html
verified: inferred
examples:
  - |
    /usr/bin/ld: dynamic STT_GNU_IFUNC symbol `memcpy' with pointer equality in `/usr/lib64/libc.a(memcpy.o)' can not be used when making an executable; recompile with -fPIE and relink with -pie
    collect2: error: ld returned 1 exit status
near_misses:
  - |
    /usr/bin/ld: util.o: relocation R_X86_64_32 against `.rodata' can not be used when making a PIE object; recompile with -fPIE

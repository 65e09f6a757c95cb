title: The link lacks the library or object that defines {symbol|a symbol}
cause: >-
  A library is missing from the link line, comes before the objects that use it, or is a different version or build than
  the headers that were compiled against.
likelihood: 2
symptoms:
  early:
    role: context
    match: '(?-i:(?<!\S)(?P<flag>-l[\w+]+))(?: (?!(?-i:-l))\S+){0,6} [\w./-]+\.(?:c|cpp|cc|o|f90|f)(?: -o \S+)?\n[^\n]{0,120}: in function "'
when:
  - all: [build.undefined-reference where text !~ conftest|libcufile\.so, early where near $undefined-reference]
    confidence: medium
    title: The libraries come before the files that use them on the link line, so {symbol|a symbol} stays undefined
    cause: >-
      The order matters: the linker takes from a library only what earlier files need. {flag|The -l option} must follow
      the sources and objects (in a makefile, in LDLIBS and not LDFLAGS).
  - all: [build.undefined-reference where text !~ conftest|libcufile\.so]
    confidence: medium
checks:
  - text: Find which library defines it.
    command: nm -AC --defined-only /PREFIX/lib/lib*.{a,so} 2>/dev/null | grep -F {symbol|SYMBOL}
fixes:
  - text: Add that library after the objects, and its dependencies after it.
    command: cc main.o -L/PREFIX/lib -lNAME -lDEPENDENCY
    who: user
  - text: If it is already there, clean and rebuild with one set of modules, so that headers and libraries match.
    who: user
sources:
  - run: GCC 12.2 with GNU binutils 2.40
  - run: lld 14
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    main.c:(.text+0x2a): undefined reference to `gsl_rng_alloc'
    collect2: error: ld returned 1 exit status
  - |
    gcc -lz pack.c -o pack
    /usr/bin/ld: /tmp/cc1.o: in function `main':
    pack.c:(.text+0xa): undefined reference to `deflate'
near_misses:
  - |
    conftest.c:(.text+0x9): undefined reference to `shl_load'

title: GCC 10 and later default to -fno-common, so the old code's global {symbol|variable} has multiple definitions
cause: >-
  The variable is defined in a header without extern. Older compilers merged such definitions; a newer one makes the
  link fail unless -fcommon is given.
symptoms:
  bss:
    - '\(\.bss\+0x[0-9a-f]+\): multiple definition of "(?P<symbol>\w+)'
  plain:
    - 'multiple definition of "(?P<symbol>\w+)"; \S+: first defined here'
when:
  - all: ['bss where text !~ \.(cpp|cc|cxx)\b']
    confidence: high
  - all: ['plain where text !~ \(\.(text|data|rodata)|\.(cpp|cc|cxx)\b']
    confidence: medium
explains: [build/duplicate-symbol]
checks:
  - text: Look for a definition in a header, and check the compiler's version.
    command: grep -rnw --include='*.h' {symbol|NAME} .; gcc --version
fixes:
  - text: Rebuild everything with the old behaviour.
    command: make clean; make CC='gcc -fcommon'
    who: user
  - text: Or declare it extern in the header and define it in one .c file. A newer release of the code may have done so.
    who: user
sources:
  - run: GCC 12.2 with GNU binutils 2.40
  - run: GCC 9 and 10
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    /usr/bin/ld: io.o:(.bss+0x0): multiple definition of `verbose'; main.o:(.bss+0x0): first defined here
near_misses:
  - |
    io.c:(.text+0x0): multiple definition of `main'; main.o:main.c:(.text+0x0): first defined here
  - |
    /usr/bin/ld: io.o:(.data+0x0): multiple definition of `verbose'; main.o:(.data+0x0): first defined here
  - |
    /usr/bin/ld: io.cpp.o:(.bss+0x0): multiple definition of `verbose'; main.cpp.o:(.bss+0x0): first defined here

title: A statically linked program calls {function|a function} of glibc that loads shared libraries when it runs
cause: >-
  The link succeeds. Looking up users, groups or hosts, and dlopen, still need the shared libraries of the same glibc
  release wherever the program runs.
severity: info
symptoms:
  warned: 'Using "(?P<function>\w+)" in statically linked applications'
  tail: 'requires at runtime the shared libraries from the glibc version'
when:
  - any: [warned, tail]
    confidence: high
checks:
  - text: Compare the glibc of the build host with that of a compute node.
    command: ldd --version
fixes:
  - text: If the program must make these calls on nodes with another glibc, link it without -static.
    who: user
sources:
  - run: gcc 12.2 with GNU ld 2.40
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2013-April/thread.html
verified: inferred
examples:
  - |
    /usr/bin/ld: owner.c:(.text+0xf): warning: Using 'getpwnam' in statically linked applications requires at runtime the shared libraries from the glibc version used for linking
near_misses:
  - |
    solver: ELF 64-bit LSB executable, x86-64, statically linked

title: A newer C compiler treats the old code's implicit declarations and pointer mismatches as errors
cause: >-
  The code calls {function|a function} without a declaration, or mixes pointer types. Older compilers only warned; GCC
  14, recent Clang and Intel icx refuse.
symptoms:
  implicit:
    - 'error: implicit declaration of function "(?P<function>\w+)'
    - 'error: call to undeclared (?:library )?function "(?P<function>\w+)'
  types:
    - 'error: [^\n]{1,250}\[-W(?:error=)?(?:incompatible-pointer-types|int-conversion|implicit-int)\]'
when:
  - all: [implicit where text !~ conftest]
    confidence: medium
  - all: [types where text !~ conftest]
    confidence: medium
explains: [build/compile-error, build/warnings-as-errors]
checks:
  - text: See whether any header declares the function. If none does, the library's version is wrong instead.
    command: cc --version; grep -rlw {function|NAME} /usr/include
fixes:
  - text: Turn them back into warnings, or load an older compiler.
    command: export CFLAGS='-O2 -Wno-error=implicit-function-declaration -Wno-error=incompatible-pointer-types -Wno-error=int-conversion -Wno-error=implicit-int'
    who: user
  - text: 'Better, add the missing #include, or move to a release that has.'
    who: user
sources:
  - run: GCC 12.2
  - run: clang 14
  - run: GCC 14.4
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    util.c:31:5: error: implicit declaration of function ‘getpid’ [-Wimplicit-function-declaration]
near_misses:
  - |
    util.c:31:5: warning: implicit declaration of function ‘getpid’ [-Wimplicit-function-declaration]
  - |
    conftest.c:9:3: error: implicit declaration of function ‘pledge’ [-Wimplicit-function-declaration]

title: The code needs a newer C or C++ standard than the compiler's default mode
cause: No -std option selects the standard that the code is written in, and this compiler defaults to an earlier one.
symptoms:
  std:
    - 'is only available from C\+\+(?P<standard>\d\d) onwards'
    - '(?:error|note): [^\n]{1,80}? only available with "?-std=(?:c|gnu)\+\+(?P<standard>\d\w)'
    - 'error: "std::filesystem" has not been declared'
    - 'loop initial declarations are only allowed in C99'
    - 'This file requires compiler and library support for the (?:upcoming )?ISO C\+\+'
when:
  - all: [std]
    confidence: high
explains: [build/compile-error]
checks:
  - text: See the version, and whether the failing command has a -std option.
    command: gcc --version
fixes:
  - text: Pass the standard, or load a newer GCC module.
    command: make CFLAGS='-O2 -std=gnu99' CXXFLAGS='-O2 -std=c++{standard|17}'
    who: user
sources:
  - run: GCC 12.2
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    grid.c:14:3: error: ‘for’ loop initial declarations are only allowed in C99 or C11 mode
  - |
    io.cpp:9:8: error: ‘optional’ is not a member of ‘std’
    io.cpp:9:8: note: ‘std::optional’ is only available from C++17 onwards
  - |
    sim.cpp:2:20: error: ‘concept’ does not name a type; did you mean ‘const’?
    sim.cpp:2:20: note: ‘concept’ only available with ‘-std=c++20’ or ‘-fconcepts’
near_misses:
  - |
    sim.cpp:4:8: warning: structured bindings only available with ‘-std=c++17’ or ‘-std=gnu++17’
  - |
    grid.c:14:3: warning: ISO C90 forbids mixed declarations and code

title: std::filesystem needs -lstdc++fs with this compiler
cause: >-
  GCC 8 keeps std::filesystem in a library of its own, which g++ does not link unless told to. Every release does so
  with std::experimental::filesystem.
when:
  - all: ['build.undefined-reference where symbol ~ ^std::(experimental::)?filesystem::']
    none: [build.probe where near $undefined-reference]
    confidence: high
explains: [build/undefined-reference, build/cxx-abi-mismatch]
checks:
  - text: See which compiler links the program. It may be older than the one that compiled the objects.
    command: g++ --version
fixes:
  - text: Add the library after the objects and libraries that use it.
    command: g++ main.o -o PROGRAM -lstdc++fs
    who: user
  - text: With CMake, add it to the target.
    command: target_link_libraries(TARGET PRIVATE stdc++fs)
    who: user
  - text: Unless the code uses the experimental version, you can instead load GCC 9 or later and rebuild from clean.
    who: user
sources:
  - report: https://github.com/compiler-explorer/compiler-explorer/issues/2211
  - report: https://github.com/PixlOne/logiops/issues/408
  - run: GCC 14.2 on Debian 13
verified: reproduced
examples:
  - |
    config.cpp:(.text+0x5c): undefined reference to `std::filesystem::__cxx11::path::_M_split_cmpts()'
    collect2: error: ld returned 1 exit status
  - |
    io.cpp:(.text+0x18): undefined reference to `std::experimental::filesystem::v1::status(std::experimental::filesystem::v1::__cxx11::path const&)'
near_misses:
  - |
    io.cpp:(.text+0x18): undefined reference to `boost::filesystem::path::parent_path() const'
  - |
    io.cpp:(.text+0x18): undefined reference to `mesh::load(std::filesystem::__cxx11::path const&)'

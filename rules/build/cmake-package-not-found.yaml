title: CMake cannot find the required package {package|named in the error}
cause: The dependency is not installed, its module is not loaded, or its prefix is not in CMAKE_PREFIX_PATH.
symptoms:
  config:
    - 'Could not find a package configuration file provided by "(?P<package>[\w+-]+)'
    - 'By not providing "Find(?P<package>[\w+-]+)\.cmake" in CMAKE_MODULE_PATH'
  notfound:
    - 'variables are used in this project, but they are set to NOTFOUND'
  optional:
    - 'CMake Warning at \S+ \(find_package\): (?:By not providing "Find|Could not find a package configuration file provided by ")(?P<package>[\w+-]+)'
  warning:
    - 'CMake Warning at'
when:
  - all: [config, build.cmake-error where near $config]
    none: [optional where package == $config.package]
    confidence: high
  - all: [build.cmake-not-found where text !~ ^--, build.cmake-error where near $cmake-not-found]
    confidence: high
  - all: [notfound]
    confidence: high
  - all: [config]
    none: [warning where near $config]
    confidence: medium
  - all: ['build.cmake-not-found where text !~ ^-- and text ~ missing:']
    confidence: medium
checks:
  - text: See where CMake looks.
    command: cmake --debug-find .. 2>&1 | grep -i {package|NAME}
fixes:
  - text: Load its module or give its prefix, and remove the cached result.
    command: rm CMakeCache.txt; cmake -DCMAKE_PREFIX_PATH=/PREFIX ..
    who: user
  - text: Install its development package, if it is a system library.
    who: admin
sources:
  - run: CMake 3.25
  - run: CMake 3.31 on Debian 13
verified: reproduced
examples:
  - |
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find HDF5 (missing: HDF5_LIBRARIES HDF5_INCLUDE_DIRS)
near_misses:
  - |
    -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
  - |
    CMake Warning at CMakeLists.txt:3 (find_package):
      By not providing "FindCaliper.cmake" in CMAKE_MODULE_PATH this project has
    CMake Error at CMakeLists.txt:5 (message):
      In-source builds are not allowed.

title: pkg-config cannot find {package|a required package}
cause: >-
  Its .pc file is not in PKG_CONFIG_PATH, because the library's module is not loaded or its development package is not
  installed.
survivable: true
symptoms:
  missing:
    - 'Package "?(?P<package>[\w.+-]+)"? was not found in the pkg-config search path'
    - 'Package "(?P<package>[\w.+-]+)", required by "[^"\s]+", not found'
    - 'No package "(?P<package>[\w.+-]+)" found'
    - 'Package requirements \((?P<package>[\w.+-]+)[^\n]{0,100}?\) were not met'
  hint:
    - 'Perhaps you should add the directory containing "(?P<package>[\w.+-]+)\.pc'
when:
  - all: [missing]
    confidence: medium
  - all: [hint]
    none: [missing]
    confidence: medium
explains: [build/configure-dependency-missing, build/header-missing]
checks:
  - text: Ask it directly, and see which pkg-config runs.
    command: which pkg-config; pkg-config --print-errors --modversion {package|NAME}
fixes:
  - text: Load the library's module, or add the folder with its .pc file.
    command: export PKG_CONFIG_PATH=/PREFIX/lib/pkgconfig:$PKG_CONFIG_PATH
    who: user
  - text: Install the development package.
    command: dnf install 'pkgconfig({package|NAME})'
    who: admin
sources:
  - run: pkgconf on Debian 12
  - source: pkg.m4 of pkgconf on Debian 12
  - run: pkgconf 1.8 on Debian 13
verified: reproduced
examples:
  - |
    Package libxml-2.0 was not found in the pkg-config search path.
    Perhaps you should add the directory containing `libxml-2.0.pc'
  - |
    Perhaps you should add the directory containing `fftw3.pc'
near_misses:
  - |
    checking for pkg-config... /usr/bin/pkg-config

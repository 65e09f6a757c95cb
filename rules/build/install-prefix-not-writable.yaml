title: The install step writes to a system directory that you have no permission for
cause: >-
  No prefix was chosen, so the software installs under /usr/local or another root-owned folder. On a cluster, install it
  under your home or project directory.
symptoms:
  denied:
    - '(?:install|mkdir|cp): cannot (?:create (?:regular file|directory)|remove) "(?P<path>/(?:usr|opt)/[^"\s]*)": Permission denied'
    - 'Maybe need administrative privileges'
    - 'file INSTALL cannot copy file ... "/usr/local/[^"\s]*": Permission denied'
when:
  - all: [denied]
    confidence: high
checks:
  - text: See which prefix was configured.
    command: grep -E '^prefix =|^CMAKE_INSTALL_PREFIX' Makefile CMakeCache.txt
fixes:
  - text: Configure with a prefix of your own, install, and add its bin folder to PATH.
    command: './configure --prefix=$HOME/sw    # cmake -DCMAKE_INSTALL_PREFIX=$HOME/sw'
    who: user
sources:
  - run: CMake 3.25
  - run: coreutils 9.1
  - run: CMake 3.31 on Debian 13
verified: reproduced
examples:
  - |
    /usr/bin/install: cannot create regular file '/usr/local/bin/aligner': Permission denied
near_misses:
  - |
    /usr/bin/install -c aligner '/usr/local/bin'

title: The R package {package|} has no compiled code for this R's architecture, {arch|32-bit or 64-bit}
cause: >-
  The package is installed, but its libs folder has no subfolder for the architecture that is running. It was built only
  for the other one, or for an R that laid its libraries out differently.
symptoms:
  absent: 'package "(?P<package>[\w.]+)" is not installed for "arch ?= ?(?P<arch>[\w/]+)'
when:
  - all: [absent]
    confidence: high
explains: [job/r-error]
checks:
  - text: Compare the running architecture with the folders that the package has.
    command: Rscript -e ".Platform[['r_arch']]; dir(system.file('libs', package = '{package|PACKAGE}'))"
fixes:
  - text: Install the package again from within this R, in a build made for this release or from source.
    command: install.packages("{package|PACKAGE}")
    who: user
  - text: Or start the R of the architecture that the package has.
    who: user
sources:
  - run: R 4.2.2 (the source of its library function)
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2010-November/thread.html
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2011-March/thread.html
verified: inferred
examples:
  - |
    Error: package 'ncdf4' is not installed for 'arch = x64'
  - |
    Error: package 'Rmpi' is not installed for 'arch=i386'
near_misses:
  - |
    Error in library(ncdf4) : there is no package called 'ncdf4'

title: Another Tcl, often conda's, shadows the one that the module command needs
cause: >-
  Environment Modules runs on the system's Tcl. LD_LIBRARY_PATH holds a folder with a different libtcl, which is loaded
  in its place and cannot find start-up scripts of its own version.
symptoms:
  old: 'init\.c\(\d+\):ERROR:\d+: Cannot initialize TCL'
  init: 'Can"t find a usable init\.tcl in the following directories'
  modules:
    - '\bmodule (?:load|list|avail|purge|unload)\b'
    - '\(procedure "(?:cmdModule\w+|execute-module\w+)"'
    - 'Currently Loaded Modulefiles'
  python: '_tkinter\.TclError'
when:
  - all: [old]
    confidence: medium
  - all: [init, modules]
    none: [python where near $init]
    confidence: medium
  - all: [init]
    none: [python where near $init]
    confidence: low
explains: [env/modulefile-broken]
checks:
  - text: The library should come from a system folder, and TCL_LIBRARY should be unset.
    command: ldd /usr/bin/tclsh | grep libtcl; printenv TCL_LIBRARY
fixes:
  - text: Take that lib folder out of LD_LIBRARY_PATH, in .bashrc or the job script. conda's programs do not need it there.
    who: user
  - text: If a module or a program does need it, run every other module command first.
    who: user
  - text: Take the folder out of the modulefile that adds it.
    who: admin
sources:
  - report: https://github.com/conda/conda/issues/4023
  - report: https://github.com/rcgsheffield/sheffield_hpc/issues/564
  - report: https://github.com/proycon/LaMachine/issues/176
  - report: https://github.com/envmodules/modules/issues/489
verified: inferred
examples:
  - |
    $ module avail
    init.c(556):ERROR:161: Cannot initialize TCL
  - |
    $ module load gcc
    application-specific initialization failed: Can't find a usable init.tcl in the following directories:
        /opt/imaging/env/lib/tcl8.6 /usr/lib/tcl8.6 /lib/tcl8.6 /usr/library /library
near_misses:
  - |
    _tkinter.TclError: Can't find a usable init.tcl in the following directories:

title: condor_submit cannot find the executable {path|named in the submit file}
cause: >-
  The executable is looked for on the submit host, relative to the directory where condor_submit runs and not on PATH,
  and no file is there.
likelihood: 4
symptoms:
  absent:
    - 'Executable file (?P<path>\S+) does not exist'
    - 'Can"t access executable file (?P<path>\S+): No such'
  unsent: 'ERROR: failed to transfer executable file (?P<path>\S+)'
  spaced: 'ERROR: Executable file (?P<path>\S+ [^\n]{1,200}?) does not exist'
when:
  - all: [spaced]
    confidence: high
    title: The executable line holds more than a file name, so condor_submit looks for a file called {path|by the whole line}
    cause: Everything after executable = is one path. The script, options or comment that follow the program belong in arguments, or on their own line.
  - all: ['absent where path ~ (^|/)(python[\d.]*|Rscript|R|bash|sh|perl|java|matlab|julia)$ and path !~ ^/(usr|opt|bin)/|/bin/']
    confidence: high
    title: >-
      condor_submit does not search PATH, so it cannot find the executable {path|by its bare name}
    cause: >-
      A name without a full path is looked for in the submit directory only. Give the interpreter's absolute path, or make the script itself the executable.
  - all: [absent]
    confidence: high
  - all: [unsent]
    confidence: medium
    title: condor_submit could not copy the executable {path|named in the submit file} to the spool
    cause: The file is missing or unreadable, seen from the directory where condor_submit runs, or the schedd could not store it.
checks:
  - text: Look for it from the directory where you submit.
    command: ls -l {path|EXECUTABLE}
fixes:
  - text: Give the right relative or full path. Options belong in arguments.
    command: |-
      executable = /usr/bin/python3
      arguments = fit.py
    who: user
  - text: If it exists only on the nodes or in the container, say so.
    command: transfer_executable = false
    who: user
  - text: If a readable file fails to transfer, look for a full spool.
    command: df -h "$(condor_config_val SPOOL)"
    who: admin
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_submit.V6/submit.cpp
verified: reproduced
examples:
  - |
    ERROR: Executable file python does not exist
  - |
    ERROR: Executable file python3 fit.py does not exist
  - |
    ERROR: Executable file python3 does not exist
  - |
    ERROR: failed to transfer executable file fit.sh
near_misses:
  - |
    ERROR: Executable file run.sh has zero length

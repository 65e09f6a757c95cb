title: The script has Windows (CRLF) line endings
cause: >-
  It was saved with DOS line endings. Linux treats the carriage return (\r, ^M) at the end of each line as part of the
  interpreter's name, command or argument.
survivable: true
symptoms:
  crlf:
    - '\$"[^\s"]*\\r": No such file'
    - 'cd: \$"[^\s"]*\s": No such file'
    - 'set: pipefail\s?: invalid option name'
    - '(?:\^M|\\r): bad interpreter'
    - '\$"[^\s]*\\r"+: command not found'
    - 'syntax error near unexpected token "\$"[^\s]*\\r'
    - 'env: "?[\w.]+(?:\\r|\^M)"?: No such file'
    - '\^M: (?:command )?not found'
    - '\$"\s?": command not found'
    - 'env: "[\w.]+\s"+: No such file'
    - 'syntax error near unexpected token "\$"[^\s"]*\s"'
  new:
    - 'cannot execute: required file not found'
when:
  - all: [crlf]
    confidence: high
  - all: [new, file where line_ends == crlf and kind == script]
    confidence: high
  - all: [new]
    confidence: low
explains: [env/command-not-found, env/bad-interpreter, env/shell-syntax-error]
checks:
  - text: This says "with CRLF line terminators" if so.
    command: file SCRIPT
fixes:
  - text: Convert the script, and set your editor to LF endings.
    command: 'sed -i ''s/\r$//'' SCRIPT    # or dos2unix SCRIPT'
    who: user
sources:
  - run: bash 5.2 and dash on Debian 12
  - run: bash 5.2 on Debian 13
verified: reproduced
examples:
  - |
    run.sh: line 2: $'\r': command not found
  - |
    bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory
  - |
    /usr/bin/env: ‘python3\r’: No such file or directory
  - |
    job.sh: line 4: cd: $'/work/run\r': No such file or directory
  - |
    job.sh: line 2: set: pipefail
    : invalid option name
near_misses:
  - |
    bash: ./run.sh: /opt/bin/bash: bad interpreter: No such file or directory

title: 'The file given to sbatch does not start with a #! line'
cause: >-
  sbatch needs a text script whose very first characters are #! and an interpreter. This file lacks the line, has
  something before it, or is a program or data file and not a script.
symptoms:
  refused:
    - 'does not look like a batch script'
    - 'line must start with #! followed by'
  binary: 'does not allow scripts that|contain a NULL character "'
when:
  - all: [refused]
    confidence: high
  - all: [binary]
    confidence: high
    title: The file given to sbatch holds NUL bytes
    cause: sbatch takes only plain text, and this file is binary, damaged or saved as UTF-16.
checks:
  - text: 'The first two bytes must be # and !.'
    command: head -c 16 SCRIPT | od -c
fixes:
  - text: Make this the first line, with no blank line, space or byte order mark before it.
    command: '#!/bin/bash'
    who: user
  - text: To submit a command or a compiled program, wrap it.
    command: sbatch --wrap './program ARGS'
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/sbatch/sbatch.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: This does not look like a batch script.  The first
    sbatch: error: line must start with #! followed by the path to an interpreter.
    sbatch: error: For instance: #!/bin/sh
near_misses:
  - |
    sbatch: error: Unable to open file run.sh

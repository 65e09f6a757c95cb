title: 'The node does not have {interpreter|the interpreter}, which the script''s #! line names'
cause: >-
  The interpreter's path is misspelt, exists only on the submitting machine, or ends in a carriage return from a
  Windows editor.
symptoms:
  bad: 'execve\(\): bad interpreter\((?P<interpreter>[^)]*?)\s?\)'
  spool: 'execve\(\): \S+/slurm_script: No such file'
when:
  - all: [bad]
    confidence: high
  - all: [spool]
    confidence: medium
checks:
  - text: Show the first line exactly, and look for that path on a node.
    command: head -1 SCRIPT | cat -A; srun ls -l {interpreter|INTERPRETER}
fixes:
  - text: Correct the line. The leading slash is needed.
    command: '#!/bin/bash'
    who: user
  - text: If it ends in ^M, convert the file.
    command: sed -i 's/\r$//' SCRIPT
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/task.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: execve(): bad interpreter(/usr/local/bin/bash): No such file or directory
near_misses:
  - |
    slurmstepd: error: execve(): solver: No such file or directory

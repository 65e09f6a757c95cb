title: srun may not execute {program|the file that it was given}
cause: >-
  The node could not execute it: the file lacks execute permission, is a directory, or is on a noexec file system.
when:
  - all: [slurm.execve-failed where reason == Permission denied and program !~ slurm_script]
    confidence: high
  - all: [slurm.execve-failed where reason == Exec format error]
    confidence: high
    title: '{program|The file} is a script without a #! line, or a binary for another architecture'
    cause: >-
      srun executes the file directly, with no shell to fall back on, and the node's kernel does not recognise its
      format.
checks:
  - text: Look at the file from a node.
    command: srun bash -c 'uname -m; ls -ld {program|FILE}; file {program|FILE}'
fixes:
  - text: 'Make it executable. A script also needs a first line such as #!/bin/bash.'
    command: chmod +x {program|FILE}
    who: user
  - text: Or name the interpreter. Rebuild a binary that was made for another kind of CPU.
    command: srun bash SCRIPT
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/task.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: execve(): /home/ana/run.sh: Permission denied
    srun: error: cn04: task 0: Exited with exit code 13
  - |
    slurmstepd: error: execve(): /home/ana/run.sh: Exec format error
near_misses:
  - |
    slurmstepd: error: execve(): /var/spool/slurmd/job00218/slurm_script: Permission denied

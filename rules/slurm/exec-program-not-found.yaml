title: srun cannot find {program|the program} on the compute node
cause: >-
  The program is not on the job's PATH, or its path does not exist on that node. Its module or environment is not
  loaded, the path is wrong or lacks ./, or it is on a disk that the node does not share.
likelihood: 4
symptoms:
  tested: 'srun: fatal: Can not execute (?P<program>\S+)'
when:
  - all: ['slurm.execve-failed where reason == No such file and program ~ ^(module|ml|source|export|cd|ulimit|\.|\w+=\S*)$']
    confidence: high
    title: srun was given shell syntax ({program|a builtin or an assignment}) instead of a program
    cause: srun starts an executable file directly, with no shell. Builtins, the module function and NAME=value prefixes belong on their own lines before srun, or inside bash -c.
  - all: ['slurm.execve-failed where reason == No such file and program ~ ^[\w./-]+\s+\S']
    confidence: high
    title: The whole command was quoted as one word, so srun cannot find a program called {program|that}
    cause: srun takes the program and its arguments as separate words. Remove the quotes, or hand the string to bash -c.
  - all: ['slurm.execve-failed where reason == No such file and program ~ ^(\d[\d:]*[MG]?|=)$']
    confidence: high
    title: srun took {program|an option's value} for the program, because an option before it is malformed
    cause: The first word that is not an option is run as the program. A stray space or an empty variable separated this value from its option.
  - all: ['slurm.execve-failed where reason == No such file and program ~ ^/(tmp|var/tmp|dev/shm)/(?!.*slurm_script)']
    confidence: high
    title: '{program|The program} is on a node-local disk, and does not exist on the compute node'
    cause: Each host has its own /tmp, and srun does not copy the program. Put it on a shared file system, or send it with srun --bcast.
  - all: [slurm.execve-failed where reason == No such file and program !~ slurm_script]
    none: [setting where name == export and value !~ ^ALL, env where name == SLURM_EXPORT_ENV and value !~ ^ALL]
    confidence: high
  - all: [slurm.execve-failed where reason == No such file and program !~ slurm_script]
    confidence: medium
  - all: [slurm.execve-failed where reason == Not a directory]
    confidence: medium
  - all: [tested]
    confidence: medium
checks:
  - text: Look for it from the node.
    command: srun bash -c 'hostname; pwd; echo $PATH; type {program|PROGRAM}'
fixes:
  - text: Load the module or activate the environment before srun, or give the program's full path.
    who: user
  - text: Install or copy the program to a file system that every node mounts.
    who: user
  - text: If the name shown is an option or a whole command, mend the quoting. For shell syntax, use a shell.
    command: srun bash -c 'COMMAND'
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/task.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/srun/opt.c
  - run: Slurm 22.05.8 on Debian 12
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man1/srun.1
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: execve(): solver: No such file or directory
    srun: error: cn04: task 0: Exited with exit code 2
  - |
    slurmstepd: error: execve(): module: No such file or directory
  - |
    slurmstepd: error: execve(): OMP_NUM_THREADS=4: No such file or directory
  - |
    slurmstepd: error: execve(): python fit.py: No such file or directory
  - |
    slurmstepd: error: execve(): /tmp/build/fit: No such file or directory
near_misses:
  - |
    slurmstepd: error: execve(): bad interpreter(/bin/zz): No such file or directory

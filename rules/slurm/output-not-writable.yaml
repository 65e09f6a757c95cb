title: The job may not write its output file {path|(--output or --error)}
cause: >-
  The output path, by default slurm-JOBID.out in the submit directory, is not writable for the job's user on the
  node: it belongs to someone else, is mounted read-only there, or is a directory.
symptoms:
  signal: '\bReason=RaisedSignal:53\b|\bExitCode=0:53\b|\b(?:FAILED|CANCELLED)[ |]+0:53\b'
  io: 'IO setup failed: \w|died by signal: 53\b|Reason=JobLaunchFailure'
  mkdir: 'Recursive path creation failed: "(?:Permission denied|Read-only)'
  checked: 'The folder for the job"s output is not writable: (?P<folder>.+)'
when:
  - all: [checked]
    confidence: high
  - all: [slurm.output-open-failed where reason in Permission denied|Read-only|Is a directory]
    confidence: high
  - all: [signal]
    none: [slurm.output-open-failed]
    confidence: low
  - all: [mkdir]
    confidence: high
    title: The directory of the job's output file is missing, and you have no permission to create it
    cause: Slurm tried to make the folders in the --output or --error path, and a parent of them is not writable by you on the node.
explains:
  - signal
  - io
  - job/exit-code
checks:
  - text: Test the place from a node.
    command: srun bash -c 'id; ls -ld DIRECTORY; touch DIRECTORY/test'
fixes:
  - text: >-
      Submit from a directory that you can write in, or send the output to one. Give a file name, not just the
      directory.
    command: sbatch --output=/writable/path/%x-%j.out SCRIPT
    who: user
  - text: If the user can write there from the login node, compare the uid and the mount options on the compute node.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/io.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    [39.batch] error: Could not open stdout file /opt/app/slurm-39.out: Permission denied
near_misses:
  - |
    [39.batch] error: Could not open stdout file /home/ana/logs/fit.out: No such file or directory

title: The directory for the job's output file {path|(--output or --error)} does not exist on the node
cause: >-
  Slurm opens the --output and --error files before the script starts. Their directory was never created, or is
  not mounted on the node, so the job fails at once and leaves no output. From 23.02 on, Slurm first tries to
  create it.
likelihood: 5
symptoms:
  signal: '\bReason=RaisedSignal:53\b|\bExitCode=0:53\b|died by signal: 53\b|\bWTERMSIG 53\b|\(RaisedSignal:53\b|slurm_rc = \d+, job_rc = 4021\b'
  row: '\b(?:FAILED|CANCELLED)[ |]+0:53\b'
  launch: '\bJobLaunchFailure\b'
  io: 'IO setup failed: (?:Slurmd could not connect IO|No such file)'
  checked: 'The folder for the job"s output does not exist: (?P<folder>.+)'
when:
  - all: [checked]
    confidence: high
  - all: [slurm.output-open-failed where reason in No such file|Not a directory]
    confidence: high
  - all: [signal]
    none: [slurm.output-open-failed, slurm.chdir-failed]
    confidence: medium
    title: The job could not open its output file, most likely because the directory is missing
  - all: [row]
    none: [slurm.output-open-failed, slurm.chdir-failed]
    confidence: medium
    title: The job could not open its output file, most likely because the directory is missing
  - all: [sacct where exitcode == 0:53]
    none: [slurm.output-open-failed]
    confidence: medium
    title: The job could not open its output file, most likely because the directory is missing
  - all: [launch]
    none: [slurm.output-open-failed, job.signal where number != 53]
    confidence: low
  - all: [io]
    none: [slurm.output-open-failed]
    confidence: low
explains:
  - signal
  - row
  - launch
  - io
  - job/exit-code
checks:
  - text: Find the output path, and test that a node can write there.
    command: grep -E '^#SBATCH +(-o|-e|--output|--error)' SCRIPT; srun touch DIRECTORY/test
fixes:
  - text: Create the directory before you submit. A mkdir inside the script is too late.
    command: mkdir -p {folder|DIRECTORY} && sbatch SCRIPT
    who: user
  - text: Point --output at a shared file system where you have space and may write.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/io.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/mgr.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/CHANGELOG/slurm-23.02.md
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/SckyzO/slurm_exporter/pull/172
verified: reproduced
examples:
  - |
    [39.batch] error: Could not open stdout file /home/ana/logs/fit.out: No such file or directory
    [39.batch] error: _fork_all_tasks: IO setup failed: Slurmd could not connect IO
  - |
    JobID JobName State ExitCode
    39 fit FAILED 0:53
near_misses:
  - |
    [39.batch] error: Could not open stdout file /data/fit.out: Permission denied

title: The job's own program exited with an error (exit code {code|not zero})
cause: >-
  The scheduler ran the job and only passes on the status that the program or script returned. The reason is not in
  these lines: it is in the job's error or output file.
level: wrapper
symptoms:
  failed:
    - '\bState: FAILED \(exit code (?P<code>\d+)'
    - 'JobState=FAILED Reason=NonZeroExitCode'
    - 'Run time [\d:-]+, FAILED, ExitCode (?P<code>\d+)'
when:
  - all: [job.status where code == 127]
    confidence: high
    title: The job exited with status 127, so a command or shared library was not found
    cause: >-
      That is the status of a shell that cannot find a program, and of the loader when a library is missing. The job's
      PATH or modules lack it; the job's error file gives its name.
  - all: [job.status where code == 126]
    confidence: high
    title: The job exited with status 126, so a command was found but could not be executed
    cause: The file lacks execute permission, or is not a program for this machine. The job's error file gives its name.
  - all: [job.status]
    confidence: medium
  - all: [failed]
    confidence: medium
  - all: [sacct where state == FAILED]
    confidence: medium
    title: The job's own script exited with an error (ExitCode {exitcode|not zero})
explains: [job.step-torn-down, job.sigterm]
checks:
  - text: Read the end of the job's own output; under HTCondor, the files named by `error` and `output`. If they were not among the input, this finds them.
    command: troubleshoot diagnose --job {job|JOBID}
fixes:
  - text: Mend the first error in that output. If it is empty, trace the script with this line at its top.
    command: set -ex
    who: user
sources:
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/srun/launch.c"
  - source: "https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/condor_event.cpp"
verified: inferred
examples:
  - |
    srun: error: cn07: tasks 0-3: Exited with exit code 2
near_misses:
  - |
    (1) Normal termination (return value 0)

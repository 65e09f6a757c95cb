title: The job does not inherit your shell's PATH, so it cannot find {command|a command}
cause: >-
  HTCondor starts jobs with a minimal environment and reads no login files. Without getenv or an environment line,
  the directories that your shell, conda or modules add to PATH are missing.
when:
  - all: [env.command-not-found, 'env-difference where name == PATH and change in missing,changed', env where name == _CONDOR_SCRATCH_DIR and side == bad]
    none: [env where name == _CONDOR_SCRATCH_DIR and side == good, setting where name == getenv and value == true]
    confidence: high
  - all: [env.command-not-found, htcondor.exited-nonzero where code == 127]
    none: [setting where name == getenv and value == true, env-difference where name == PATH]
    confidence: medium
  - all: [env.command-not-found where text ~ condor_exec|/execute/.*dir_\d+]
    none: [setting where name == getenv and value == true, env-difference where name == PATH]
    confidence: medium
survivable: true
checks:
  - text: Find the command in your shell, and check that the nodes have that path.
    command: command -v {command|COMMAND}
fixes:
  - text: Set PATH, or load the module or environment, in the job's script. Or call the program by its full path.
    command: export PATH=/path/to/bin:/usr/bin:/bin
    who: user
  - text: With a shared file system, copy the variable at submission.
    command: getenv = PATH
    who: user
  - text: If the nodes lack the program, transfer it or use a container.
    who: user
sources:
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/env-of-job.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    /var/lib/condor/execute/dir_811/run.sh: line 3: samtools: command not found
near_misses:
  - |
    run.sh: line 3: samtools: command not found

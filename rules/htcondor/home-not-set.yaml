title: HOME is not set in the job's environment
cause: >-
  HTCondor starts jobs with an almost empty environment and no login shell, and the program needs HOME to find its
  configuration or cache directory.
symptoms:
  unset:
    - 'KeyError\(key="HOME"\)|neither \$XDG_\w+ nor \$HOME are defined|(?<!\S)HOME: Undefined variable'
    - 'KeyError: "HOME"|\bHOME: (?:unbound variable|parameter not set)|cd: HOME not set|\$HOME (?:is )?not (?:defined|set)'
  user: 'KeyError: "(?P<variable>USER|LOGNAME)"'
when:
  - all: [unset, htcondor.present]
    confidence: high
  - all: [unset, env where name == _CONDOR_SCRATCH_DIR]
    confidence: high
  - all: [unset]
    confidence: medium
    cause: >-
      The program reads HOME, and the job was started without it. HTCondor does not pass the submitter's environment to
      jobs by default; nor do cron, services or env -i.
  - all: [user, htcondor.present]
    confidence: high
    title: "{variable|USER} is not set in the job's environment"
    cause: HTCondor does not pass the submitter's environment to jobs by default, and there is no login to set this variable.
  - all: ['system.eacces where path ~ ^/\.(cache|config|local|conda)\b', htcondor.present]
    confidence: medium
    cause: HTCondor does not pass your environment to the job. With HOME empty or /, the program tried to write {path|its settings} in the root directory.
explains:
  - job/python-exception
  - job/julia-error
  - job/panic
  - env/unbound-variable
  - system/permission-denied
checks:
  - text: Print the job's environment from its script.
    command: env | sort
fixes:
  - text: Set it at the top of the job's script.
    command: export HOME=$_CONDOR_SCRATCH_DIR
    who: user
  - text: With shared home directories, pass yours on in the submit file.
    command: environment = "HOME=$ENV(HOME)"
    who: user
  - text: Or copy the variables at submission. Older releases take only getenv = True.
    command: getenv = HOME, USER, LOGNAME
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_starter.V6.1/starter.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/env-of-job.rst
  - run: bash 5.2.15, dash and CPython 3.11, with HOME unset
  - report: https://github.com/JuliaParallel/ClusterManagers.jl/issues/51
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    /var/lib/condor/execute/dir_811/run.sh: line 3: HOME: unbound variable
  - |
    Base.InitError(mod=:Cache, error=Base.KeyError(key="HOME"))
  - |
    File "/var/lib/condor/execute/dir_811/fit.py", line 2
    KeyError: 'USER'
near_misses:
  - |
    HOME=/home/ab
    _CONDOR_SCRATCH_DIR=/var/lib/condor/execute/dir_811

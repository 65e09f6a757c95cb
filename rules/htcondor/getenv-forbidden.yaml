title: This access point does not allow getenv = true
cause: The administrator has set SUBMIT_ALLOW_GETENV = false, so a job may copy only the variables that it names.
symptoms:
  refused: 'getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV'
  any-form: 'getenv command not allowed because administrator has set SUBMIT_ALLOW_GETENV'
when:
  - all: [refused]
    confidence: high
  - all: [any-form]
    confidence: high
    title: This access point does not allow getenv
    cause: The administrator has set SUBMIT_ALLOW_GETENV = false, and this release then refuses any getenv line, even a list of names.
checks:
  - text: Ask the access point.
    command: condor_config_val SUBMIT_ALLOW_GETENV
fixes:
  - text: Name the variables that the job needs in the submit file, or set them up in a wrapper script.
    command: getenv = PATH, LD_LIBRARY_PATH, HOME
    who: user
  - text: Where a list is refused too, delete getenv and pass each value yourself.
    command: environment = "PATH=$ENV(PATH) HOME=$ENV(HOME)"
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/submit_utils.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/man-pages/htcondor-jdl.rst
  - source: https://github.com/htcondor/htcondor/blob/397ce7a3488d/src/condor_utils/submit_utils.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false
  - |
    ERROR: getenv command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false
near_misses:
  - |
    SUBMIT_ALLOW_GETENV = false

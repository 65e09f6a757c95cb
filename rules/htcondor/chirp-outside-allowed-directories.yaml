title: "{path|The file} is outside the directories that LIMIT_DIRECTORY_ACCESS allows"
cause: >-
  The submit host restricts which directories a job's shadow may touch, and refuses this path whatever its
  permissions are.
likelihood: 2
when:
  - all: [htcondor.chirp-open-failed, htcondor.directory-access-denied]
    confidence: high
  - all: [htcondor.directory-access-denied]
    confidence: high
  - all: [htcondor.chirp-open-failed, htcondor.chirp-errno where reason == Permission denied]
    confidence: low
explains: [htcondor.chirp-errno]
question: Does condor_config_val LIMIT_DIRECTORY_ACCESS print a list on the submit host?
checks:
  - text: On the submit host, list the allowed directories.
    command: condor_config_val LIMIT_DIRECTORY_ACCESS
fixes:
  - text: Use a path under one of the allowed directories.
    who: user
  - text: Or add the directory to LIMIT_DIRECTORY_ACCESS on the submit host, and run condor_reconfig.
    command: LIMIT_DIRECTORY_ACCESS = $(LIMIT_DIRECTORY_ACCESS), FOLDER
    who: admin
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/limit_directory_access.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    04/11/25 09:30:12 (88.0) (4121): Access DENIED to file /etc/site/status.txt due to LIMIT_DIRECTORY_ACCESS
near_misses:
  - |
    04/11/25 09:30:12 (88.0) (4121): LIMIT_DIRECTORY_ACCESS = <unset>

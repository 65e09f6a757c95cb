title: Jobs cannot be submitted as root or as the condor user
cause: >-
  condor_submit was run as root, directly or by a service, and HTCondor refuses that for security. The schedd sees root
  as its own condor account, which may not own jobs.
symptoms:
  root:
    - 'Submitting jobs as user/group 0 \(root\) is not'
    - 'MakeUserRec with illegal identifiers: user=(?:condor|root)@'
    - 'failed to create new User record for (?:condor|root)@'
  id: 'ERROR: Cannot allocate a cluster id'
  prompt: '\broot@[\w.-]+[^\n#]{0,60}# condor_submit'
  disallowed: 'The given user is not allowed to own jobs'
when:
  - all: [root]
    confidence: high
  - all: [id, prompt]
    confidence: high
  - all: [id]
    confidence: low
  - all: [disallowed]
    confidence: medium
explains:
  - htcondor/submit-rejected
  - id
checks:
  - text: See who you are.
    command: id
fixes:
  - text: Submit as an ordinary user, from a directory that this user can write.
    command: runuser -u USER -- condor_submit job.sub
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/ebe6726734c3/src/condor_submit.V6/submit.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_schedd.V6/qmgmt.cpp
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_submit.V6/submit.cpp
verified: reproduced
examples:
  - |
    ERROR: Submitting jobs as user/group 0 (root) is not allowed for security reasons.
  - |
    NewCluster(): failed to create new User record for condor@lab.example
  - |
    The given user is not allowed to own jobs
near_misses:
  - |
    Creating pending JobQueueUserRec for owner kim@lab.example

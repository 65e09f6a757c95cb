title: The job stays idle because the machines' START policy rejects it
cause: >-
  The slots that suit the job refuse it by their own requirements: their START expression is false for this job, because
  of its owner, a missing job attribute or the machine's state.
symptoms:
  refuse: '\b(?P<slots>[1-9]\d*) (?:slots )?reject your job because of their own requirements'
  advised: '(?:Job|Request \S+) did not match any (?:machine|resource)\S* constraints'
when:
  - all: [advised]
    also: [refuse]
    confidence: high
  - all: [refuse]
    none: [htcondor.slots-willing, htcondor.unmatched]
    confidence: medium
checks:
  - text: Analyse from one machine's side; the row with 0 is the clause that refuses.
    command: condor_q -better-analyze -reverse -machine NODE {job|JOBID}
fixes:
  - text: Add the attribute that the policy asks for, such as a project or job class, or stay within its limits.
    command: condor_qedit {job|JOBID} ATTRIBUTE '"VALUE"'
    who: user
  - text: Correct START on the nodes and run condor_reconfig.
    command: condor_config_val -v START
    who: admin
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_q.V6/jobmatch.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/troubleshooting.rst
verified: reproduced
examples:
  - |2
          0 are rejected by your job's requirements
         12 reject your job because of their own requirements
          0 are able to run your job
near_misses:
  - |2
         12 reject your job because of their own requirements
          4 are able to run your job
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [5]           0  TARGET.Memory >= RequestMemory
          3 reject your job because of their own requirements

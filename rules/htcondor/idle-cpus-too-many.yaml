title: The job stays idle because request_cpus is more than any slot has
cause: >-
  No slot satisfies TARGET.Cpus >= RequestCpus. Either no machine has that many cores, or the machines are cut into
  static one-core slots instead of a partitionable slot.
when:
  - all: [htcondor.unmatched where condition ~ \bCpus\s*>=]
    none: [htcondor.slots-willing]
    confidence: high
explains:
  - htcondor/requirements-match-nothing
checks:
  - text: Compare the request with the slots' sizes and types.
    command: condor_status -af TotalSlotCpus SlotType | sort | uniq -c
fixes:
  - text: Ask for no more than one slot has.
    command: condor_qedit {job|JOBID} RequestCpus 4
    who: user
  - text: If the slots are static, make them partitionable and restart the startd, which ends its running jobs.
    command: 'use feature : PartitionableSlot'
    who: admin
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_q.V6/jobmatch.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/param_info.in
verified: reproduced
examples:
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [0]          40  TARGET.Arch == "X86_64"
    [7]           0  TARGET.Cpus >= RequestCpus
near_misses:
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [7]           0  TARGET.Cpus >= RequestCpus
          1 are able to run your job

title: 'The job stays idle because its requirements match no machine: {condition|one clause is never true}'
cause: >-
  A clause of the job's Requirements is false or undefined on every slot. It names an attribute that no machine advertises,
  or a value, such as a machine name, that none has.
when:
  - all: ['htcondor.unmatched where condition ~ ^[(\s]*TARGET\.HasJava[)\s]*$']
    none: [htcondor.slots-willing]
    confidence: high
    title: The Java universe job stays idle because no machine advertises HasJava
    cause: No startd found a working Java at start-up. It is not installed on the nodes, or the JAVA setting points to the wrong path.
  - all: ['htcondor.unmatched where condition ~ ^[(\s]*(TARGET\.)?Machine\s*==\s*.[\w-]+.[)\s]*$']
    none: [htcondor.slots-willing]
    confidence: high
    title: 'The job stays idle because no machine has the name in its requirements: {condition|the Machine clause}'
    cause: The Machine attribute normally holds the full host name, and this name has no domain. Otherwise that machine is not in the pool.
  - all: ['htcondor.unmatched where condition !~ ^[(\s]*(TARGET\.)?(HasJava|Machine\s*==\s*.[\w-]+.)[)\s]*$', htcondor.all-rejected]
    none: [htcondor.slots-willing]
    confidence: high
  - all: [htcondor.unmatched]
    none: [htcondor.slots-willing, htcondor.unmatched as domain where condition ~ FileSystemDomain]
    confidence: medium
  - all: [htcondor.all-rejected]
    confidence: low
checks:
  - text: Find the first row with 0 slots, then list the values that the machines have for its attribute.
    command: condor_q -better-analyze {job|JOBID}; condor_status -af ATTRIBUTE | sort | uniq -c
fixes:
  - text: Correct or drop that clause in requirements, and submit again. Strings need double quotes, and machine names their
      domain.
    who: user
  - text: If nodes should have the attribute, define it and advertise it. For HasJava, install Java, set JAVA to its path
      and restart the startd, which evicts its jobs.
    command: STARTD_ATTRS = $(STARTD_ATTRS) ATTRIBUTE
    who: admin
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/troubleshooting.rst
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_q.V6/jobmatch.cpp
verified: reproduced
examples:
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [0]           0  TARGET.HasMatlab

    WARNING:  Be advised:
       No machines matched the jobs's constraints
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [0]           0  TARGET.HasJava
near_misses:
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [0]          10  TARGET.HasMatlab
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [0]          10  TARGET.HasMatlab

          0 are rejected by your job's requirements
          0 match but are serving other users

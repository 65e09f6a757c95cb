title: The job stays idle because request_memory is more than any machine has
cause: >-
  No slot in the pool satisfies TARGET.Memory >= RequestMemory, so the job can never match. The request is too large,
  often through a wrong unit: a bare number means megabytes.
likelihood: 4
when:
  - all: ['htcondor.unmatched where condition ~ \bMemory\b.{0,14}>=? and condition !~ GPU|CUDA|Global|ImageSize']
    none: [htcondor.slots-willing]
    also: [setting where name == requestmemory]
    confidence: high
  - all: ['htcondor.unmatched where condition ~ \bMemory\b.{0,14}>=? ?ImageSize']
    none: [htcondor.slots-willing]
    confidence: high
    title: >-
      The job stays idle because its ImageSize has grown larger than any slot's memory
    cause: >-
      Old releases require Memory * 1024 >= ImageSize. After a run, ImageSize is the job's measured virtual size, which threads and mapped files inflate, so an evicted job never matches again.
explains:
  - htcondor/requirements-match-nothing
checks:
  - text: Compare the request with the largest machines, in MB. If one is big enough, it is only busy.
    command: condor_q {job|JOBID} -af RequestMemory; condor_status -af TotalSlotMemory | sort -nu | tail -3
fixes:
  - text: Lower the request in the submit file, with a unit.
    command: request_memory = 4GB
    who: user
  - text: Or change the queued job, in MB.
    command: condor_qedit {job|JOBID} RequestMemory 4096
    who: user
  - text: If the clause is about ImageSize, put your own memory clause in requirements, which replaces it.
    command: requirements = Memory > 1024
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/troubleshooting.rst
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_q.V6/jobmatch.cpp
  - docs: https://github.com/htcondor/htcondor/blob/bc21ad991b67/doc/faq.tex
verified: reproduced
examples:
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [0]          40  TARGET.Arch == "X86_64"
    [5]           0  TARGET.Memory >= RequestMemory
  - |2
        Condition                         Machines Matched    Suggestion
        ---------                         ----------------    ----------
    1   ( TARGET.Memory >= 64000 )        0                   MODIFY TO 7900
  - |
    [5]           0  TARGET.Memory >= RequestMemory
  - |
    1   ( ( TARGET.Memory * 1024 ) >= ImageSize )  0   REMOVE
near_misses:
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [5]           0  TARGET.Memory >= RequestMemory
          3 are able to run your job
  - |
    Step    Matched  Condition
    -----  --------  ---------
    [5]          40  TARGET.Memory >= RequestMemory

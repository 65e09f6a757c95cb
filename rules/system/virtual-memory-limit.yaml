title: A limit on virtual memory (ulimit -v) is too low for the program
cause: >-
  The address space is capped, by the login node's ulimit or by the scheduler (vmem, h_vmem, VSizeFactor). The program
  reserves more than that cap, even if it uses far less real memory.
symptoms:
  capped: 'virtual memory \(kbytes, -v\) (?P<limit>\d+)'
  killed:
    - 'exceeded virtual memory limit'
    - 'TERM_SWAP(?:LIMIT)?: job killed'
    - 'job killed: p?vmem (?:job total )?\d+ ?\w* exceeded limit'
    - 'exceeds job (?:hard|soft) limit "[hs]_vmem"'
  reserve:
    - 'Could not reserve enough space for (?:\d+KB )?object heap'
    - 'Could not allocate (?:compressed class space|metaspace)|Failed to reserve memory for metaspace'
  enforced: 'qmaster enforced h_rt, h_cpu, or h_vmem limit'
likelihood: 2
when:
  - all: [enforced]
    confidence: low
  - all: [killed]
    confidence: high
  - all: [system/allocation-failed, capped]
    confidence: high
  - all: [reserve]
    confidence: medium
    title: Java cannot reserve its heap within the virtual memory limit (ulimit -v)
    cause: >-
      The JVM reserves its whole maximum heap and more at start-up. That heap (-Xmx, by default a quarter of the node's
      RAM) is larger than the address space that the login node or the job's vmem limit allows.
explains: [system/allocation-failed, system/java-heap-too-small, job/killed, job/cancelled, job/out-of-memory]
checks:
  - text: Show the soft and hard limits, in KiB, where the program runs.
    command: ulimit -Sv; ulimit -Hv
fixes:
  - text: Run it in a job with a larger memory or vmem request, and lift the soft limit there.
    command: ulimit -v "$(ulimit -Hv)"
    who: user
  - text: For Java, set a heap that is a few GB under the limit.
    command: export JAVA_TOOL_OPTIONS=-Xmx2g MALLOC_ARENA_MAX=2
    who: user
  - text: Limit resident memory with cgroups instead, and leave this at zero in slurm.conf.
    command: VSizeFactor=0
    who: admin
sources:
  - run: OpenJDK 17.0.15 under ulimit -v; messages of Grid Engine 8.1.9
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/interfaces/jobacct_gather.c"
  - source: "https://github.com/openpbs/openpbs/blob/cd7ab5edaf03/src/resmom/mom_main.c"
  - docs: "https://github.com/CSCfi/csc-user-guide/blob/dff081f239e2/docs/support/faq/vscode-out-of-memory.md"
  - docs: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - run: Python 3.13 on Debian 13
verified: reproduced
examples:
  - |
    Error occurred during initialization of VM
    Could not reserve enough space for 33554432KB object heap
  - |
    =>> PBS: job killed: vmem 9021324kb exceeded limit 8388608kb
near_misses:
  - |
    virtual memory          (kbytes, -v) unlimited

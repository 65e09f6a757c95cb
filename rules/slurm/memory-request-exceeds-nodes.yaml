title: The job asks for more memory than any node in the partition has
cause: >-
  The memory per node (--mem, or --mem-per-cpu times the CPUs) is above the RealMemory that Slurm has configured
  for every eligible node, or above the partition's limit, so the job can never run there.
likelihood: 5
symptoms:
  refused: 'Memory specification can ?not be satisfied'
  limit: '\bMaxMemPerLimit\b'
  at-submit: '(?:submission failed|allocate resources|allocate failed): Memory required by task is not'
  tiny: '\bRealMemory=1\b(?![.,]\d)'
when:
  - all: [refused, 'setting as mem where name in mem|mem-per-cpu and source == sbatch and value ~ ^(\d{5,}M?B?|\d\d+GB?|\d+TB?)$']
    none: [tiny, setting where name == nodename and source == config]
    confidence: high
    title: The job's memory request ({mem.value|--mem}) is more than any node in the partition has
  - all: [refused, setting where name == realmemory and value > 1]
    none: [tiny]
    confidence: high
  - all: [refused]
    none: [tiny]
    confidence: medium
  - all: [limit]
    confidence: high
    title: The job's memory request is above the partition's MaxMemPerCPU or MaxMemPerNode
  - all: [at-submit]
    confidence: high
    title: The job's memory request is above the partition's MaxMemPerCPU or MaxMemPerNode
  - all: [slurm.node-config-refused]
    none: [slurm.node-config-detail, slurm.step-refused, tiny]
    confidence: low
explains:
  - slurm.node-config-refused
checks:
  - text: Compare the request with each node's memory, in MB. If it shows 1, RealMemory is not configured.
    command: sinfo -e -o '%20P %10m %6c %N'
fixes:
  - text: >-
      Request less memory: lower --mem or --mem-per-cpu to fit the node's RealMemory, which is a little below what
      is installed.
    command: sbatch --mem=SIZE SCRIPT
    who: user
  - text: Or use a large-memory partition. In a workflow tool, cap the memory that it may request.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/SckyzO/slurm_exporter/issues/168
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Memory specification can not be satisfied
    sbatch: error: Batch job submission failed: Requested node configuration is not available
  - |
    90 short asm ana PD 0:00 1 (MaxMemPerLimit)
near_misses:
  - |
    sbatch: error: CPU count per node can not be satisfied
    sbatch: error: Batch job submission failed: Requested node configuration is not available

title: The job asks for more CPUs than the partition's nodes have
cause: >-
  The cores requested (--cpus-per-task, --ntasks-per-node, or --ntasks for the given --nodes) exceed what Slurm
  offers on a node of this partition, or in the whole partition.
likelihood: 4
symptoms:
  refused: 'CPU count per node can ?not be satisfied'
  total: '(?:submission failed|allocate resources|allocate failed|allocation failure): More processors requested'
  layout: 'Socket, core and/or thread specification can ?not'
when:
  - all: [refused]
    confidence: high
  - all: [total]
    confidence: high
  - all: [layout]
    confidence: high
    title: No node has the sockets, cores or threads per core that the job asks for
    cause: >-
      The job's --sockets-per-node, --cores-per-socket or --threads-per-core is above what any node of the
      partition is configured with.
explains:
  - slurm.node-config-refused
checks:
  - text: >-
      Compare the request with the CPUs and sockets:cores:threads of the nodes. If a large machine shows 1 CPU,
      its NodeName line lacks CPUs.
    command: sinfo -e -o '%20P %6D %6c %10z %N'
fixes:
  - text: >-
      Lower --cpus-per-task or --ntasks-per-node to fit one node, or pick a partition with larger nodes. In a
      workflow tool, lower the threads.
    who: user
  - text: For an MPI program, give only the total and let Slurm choose the nodes.
    command: sbatch --ntasks=N SCRIPT
    who: user
  - text: If the nodes are declared too small, copy their real line into slurm.conf and restart the daemons.
    command: slurmd -C
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: CPU count per node can not be satisfied
    sbatch: error: Batch job submission failed: Requested node configuration is not available
  - |
    sbatch: error: Batch job submission failed: More processors requested than permitted
near_misses:
  - |
    srun: error: Unable to create step for job 61: More processors requested than permitted

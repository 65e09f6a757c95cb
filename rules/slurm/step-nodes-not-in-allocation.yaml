title: srun asks for nodes, or a layout on them, that the job's allocation does not have
cause: >-
  The step's --nodes, --nodelist or tasks and CPUs per node do not fit the nodes that the job was given. srun
  inside a job can use only those.
symptoms:
  refused:
    - 'Unable to create (?:job )?step(?: for job \S+)?: (?:Requested node config|Node count spec|Task count spec|Invalid node name)'
    - 'Only allocated \d+ nodes asked for \d+'
    - 'SLURM_(?:JOB_NUM_NODES|NNODES) environment variable conflicts with allocated'
when:
  - all: [refused, 'setting as nodes where name == nodelist and value ~ ^[\w-]+\.[a-z][\w-]*\.[a-z]']
    confidence: medium
    title: srun's --nodelist gives full domain names, which differ from Slurm's names for the job's nodes
    cause: Slurm knows a node by its NodeName, usually the short host name, so {nodes.value|the name given} matches no node of the allocation.
  - all: [refused]
    none: ['setting where name == nodelist and value ~ ^[\w-]+\.[a-z][\w-]*\.[a-z]']
    confidence: high
explains:
  - slurm.node-config-refused
checks:
  - text: Inside the job, see its nodes and the CPUs on each.
    command: echo $SLURM_JOB_NODELIST $SLURM_JOB_CPUS_PER_NODE
fixes:
  - text: Ask for the nodes in the job, with an even layout.
    command: sbatch --nodes=N --ntasks-per-node=T --cpus-per-task=C SCRIPT
    who: user
  - text: Take names for --nodelist from the job's own list. To start a separate job, leave this one first.
    command: scontrol show hostnames $SLURM_JOB_NODELIST
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/srun/srun_job.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/DragonHPC/dragon/issues/61
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    srun: error: Unable to create step for job 38: Requested node configuration is not available
  - |
    srun: error: Only allocated 1 nodes asked for 2
near_misses:
  - |
    sbatch: error: Batch job submission failed: Requested node configuration is not available

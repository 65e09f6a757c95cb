title: The cluster has no generic resource that matches the job's GPU request ({gres.value|--gres or --gpus})
cause: >-
  The --gres or --gpus value is malformed or names a resource or GPU type that is not defined here. Either the
  request was written for another cluster, or slurm.conf does not declare the GPUs (GresTypes=gpu and Gres= on the
  nodes).
likelihood: 4
symptoms:
  tres: 'Invalid Trackable RESource \(TRES\)'
when:
  - all: [slurm.gres-refused]
    none: [slurm.step-refused]
    also: [setting as gres where name in gres|gpus|gpus-per-node and source == sbatch]
    confidence: medium
  - all: [tres]
    confidence: medium
checks:
  - text: List what is defined. (null) everywhere means that no GPUs are configured.
    command: scontrol show config | grep GresTypes; sinfo -o '%20P %G'
fixes:
  - text: >-
      Write the request as NAME:COUNT or NAME:TYPE:COUNT with names from that list, or remove it if the job needs
      no GPU.
    command: sbatch --gres=gpu:1 SCRIPT
    who: user
  - text: >-
      Set GresTypes=gpu, add Gres=gpu:N to the NodeName lines, describe the devices in gres.conf, and restart
      slurmctld and slurmd.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/interfaces/gres.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Invalid generic resource (gres) specification
near_misses:
  - |
    srun: error: Unable to create step for job 61: Invalid generic resource (gres) specification

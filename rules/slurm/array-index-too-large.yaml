title: The job array's highest index is above the cluster's MaxArraySize limit
cause: >-
  Every index in --array must be below MaxArraySize (1001 by default), however few tasks there are. The array
  ({array.value|see --array}) is too large or numbered too high.
likelihood: 5
symptoms:
  refused: 'Invalid job array spec'
when:
  - all: [refused, 'setting as array where name == array and value ~ \d{4}']
    confidence: high
  - all: [refused]
    also: [setting as array where name == array]
    confidence: medium
checks:
  - text: Compare the highest index with the limit. If it is lower, look for an empty or malformed range.
    command: scontrol show config | grep -E 'MaxArraySize|max_array_tasks'
fixes:
  - text: Split the array, number each part from 0 and add an offset in the script.
    command: sbatch --array=0-999 --export=ALL,OFFSET=1000 SCRIPT
    who: user
  - text: Or let each task work through several inputs.
    who: user
  - text: Raise MaxArraySize in slurm.conf, with MaxJobCount well above it, and restart slurmctld.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/read_config.h
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_array.shtml
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    $ sbatch --array=1-5000 scan.sh
    sbatch: error: Batch job submission failed: Invalid job array specification
near_misses:
  - |
    4100_[9-90%8] short scan ana PD 0:00 1 (JobArrayTaskLimit)

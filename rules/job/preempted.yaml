title: The job was preempted, to make room for work of higher priority
cause: >-
  It ran in a preemptible partition or QOS ({value|such as a scavenger or spot queue}), and another job claimed its
  resources. Neither the program nor the node failed.
symptoms:
  preempted:
    - '(?-i:DUE TO PREEMPTION)'
    - 'JobState=PREEMPTED|\bState: PREEMPTED'
    - 'preempted JobId=(?P<job>\d+) (?:has been|had to be) (?:killed|requeued)'
    - 'TERM_PREEMPT\b'
when:
  - all: [preempted]
    also: [setting where name in qos|partition]
    confidence: high
  - all: [sacct where state ~ ^PREEMPTED]
    confidence: high
explains: [mpi/rank-killed, mpi/daemon-lost, job/cancelled, job/killed, job/terminated, job/interrupted, job.step-torn-down]
checks:
  - text: List every attempt. A requeued job has more than one row.
    command: sacct -j {job|JOBID} -X --duplicates -o JobID,State,Partition,QOS,Start,End
fixes:
  - text: Submit to a partition or QOS that cannot be preempted. This shows each partition's mode.
    command: scontrol show partition | grep -E 'PartitionName|PreemptMode'
    who: user
  - text: Or stay there, write checkpoints, and let the job start again from the last one.
    command: "#SBATCH --requeue --open-mode=append"
    who: user
sources:
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/req.c"
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/interfaces/preempt.c"
  - docs: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: *** JOB 88130 ON gpu03 CANCELLED AT 2025-03-04T10:15:02 DUE TO PREEMPTION ***
near_misses:
  - |
    PreemptMode=REQUEUE PreemptType=preempt/qos

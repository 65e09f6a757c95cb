title: The job used more memory than it asked for, and was killed (out of memory)
cause: >-
  Its processes reached the job's memory limit ({value|--mem or --mem-per-cpu, or the site's default}), so the OOM
  killer or the scheduler ended them. The request for host RAM is too small for this run.
symptoms:
  oom:
    - 'Detected \d+ oom[-_]kill\b|oom[-_]kill event(?:s|\(s\))? in step'
    - 'Some of (?:the step tasks have been OOM Killed|your processes may have been killed by the cgroup out-of-memory)'
    - '\btasks? [\d,-]+: Out Of Memory'
    - 'Exceeded (?:job|step) memory limit(?! at some point)'
    - '\b(?:Job|Step|StepId=) ?[\w.+]+ exceeded memory limit'
    - '(?<!CUDA_ERROR_)(?<![\w])(?-i:OUT_OF_MEMORY|OUT_OF_ME\+)(?= \(exit code| Reason=|\|| \d+:\d+|,)'
    - 'job has exceeded its memory quota|Killing process \d+ cgroup RSS size'
    - 'TERM_MEMLIMIT\b'
    - 'exceeded MEM usage hard limit'
    - 'job killed: p?mem (?:job total )?\d+ ?\w* exceeded limit'
    - 'Cgroup mem(?:sw|ory)? limit exceeded'
    - 'Memory cgroup out of memory: Kill'
    - 'oom-kill:constraint=CONSTRAINT_MEMCG(?![^\n]*user\.slice)'
  touched: 'Exceeded (?:job|step) memory limit at some point'
  near-limit:
    - 'State: FAILED ... Memory Efficiency: (?:9[7-9]|1\d\d)\.\d+% of'
when:
  - all: [oom]
    also: [setting where name in mem|mem-per-cpu, job.usage where resource == memory]
    confidence: high
  - all: [sacct where state ~ ^OUT_OF_ME]
    also: [job.usage where resource == memory]
    confidence: high
  - all: [touched]
    any: [job.sigkill, job.sigbus, job.status, job.signal]
    confidence: high
  - all: [touched]
    none: [job.finished]
    confidence: low
  - all: [near-limit]
    confidence: medium
    title: The job failed with its memory request used up, so it probably ran out of memory
explains: [gpu/ranks-out-of-step, gpu/slow-rank-exceeds-timeout, mpi/exit-without-finalize, mpi/rank-killed, mpi/daemon-lost, gpu/nccl-error, job/killed, job/cancelled, job/bus-error, job/worker-process-died, job/python-exception, job.step-torn-down, job.sigterm]
checks:
  - text: Compare the request with the peak. MaxRSS is sampled, so it can miss the last spike.
    command: sacct -j {job|JOBID} -o JobID,State,ReqMem,MaxRSS,AllocCPUS --units=G
fixes:
  - text: Ask for more memory; double it, then trim to the measured peak. It replaces any --mem-per-cpu. PBS has -l mem, LSF -M with rusage[mem].
    command: "#SBATCH --mem={proposed|32G}"
    who: user
  - text: Or use less, with fewer workers or ranks on each node, smaller batches, or data read in chunks. Files in /dev/shm count too.
    who: user
sources:
  - report: https://github.com/cBio/cbio-cluster/issues/251
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/plugins/task/cgroup/task_cgroup_memory.c"
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/interfaces/jobacct_gather.c"
  - source: "https://github.com/openpbs/openpbs/blob/cd7ab5edaf03/src/resmom/mom_main.c"
  - report: https://github.com/wheaton5/souporcell/issues/20
  - docs: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - run: messages of Linux 6.1
  - source: https://github.com/SchedMD/slurm/blob/2c5d4afc4df4/src/plugins/task/cgroup/task_cgroup_memory.c
  - source: https://github.com/openpbs/openpbs/blob/cd7ab5edaf03/src/hooks/cgroups/pbs_cgroups.PY
  - report: https://github.com/Adronz/AI-baseline
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/contribs/seff/seff
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    /var/spool/slurmd/job88122/slurm_script: line 9: 41877 Killed python fit.py
    slurmstepd: error: Detected 1 oom_kill event in StepId=88122.batch. Some of the step tasks have been OOM Killed.
  - |
    slurmstepd: error: Job 88123 exceeded memory limit (4312288 > 4096000), being killed
  - |
    ERROR:smemwatch:This job has exceeded its memory quota and will be terminated
  - |
    State: FAILED (exit code 1)
    Memory Utilized: 7.98 GB
    Memory Efficiency: 99.75% of 8.00 GB
  - |
    oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=step_0,oom_memcg=/slurm/uid_1200/job_88122
  - |
    Job deleted at request of root@head.example.org
    job 8841 exceeded MEM usage hard limit (4410 > 2252)
near_misses:
  - |
    cuMemAlloc failed: CUDA_ERROR_OUT_OF_MEMORY

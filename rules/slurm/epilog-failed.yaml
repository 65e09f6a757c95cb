title: The site's Epilog script failed on the node
cause: The Epilog named in slurm.conf exited with a non-zero status after a job, or is missing or not executable there,
  so Slurm drained the node.
symptoms:
  epilog:
    - '(?-i:Epilog error)'
    - 'Job epilog failed'
    - '(?<!task)(?<!task-)epilog failed(?: status=|: rc:)'
    - 'epilog error(?: on \S+ draining| JobId=)'
when:
  - all: [epilog]
    confidence: high
explains:
  - slurm/pending-nodes-unavailable
  - slurm/launch-failed-requeued-held
  - slurm/job-requeued
  - slurm.node-drained
  - slurm/node-drained
  - slurm/job-stuck-completing
checks:
  - text: On the node, find the script and its exit status.
    command: scontrol show config | grep -i '^Epilog'; grep -i epilog /var/log/slurm/slurmd.log | tail
    who: admin
fixes:
  - text: Correct the script so that having nothing to clean up is not an error, then return the node.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/prolog_epilog.shtml
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    Epilog error         slurm     2025-04-07T16:02:11 c[03-06]
near_misses:
  - |
    slurmd: debug: completed epilog for jobid 311
  - |
    slurmstepd: error: --task-epilog failed status=1

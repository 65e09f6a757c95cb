title: 'slurmd on {name|the node} is not responding: the daemon has stopped or the node is down'
cause: The controller's pings to slurmd go unanswered, and after SlurmdTimeout it marks the node DOWN and ends its
  jobs. slurmd has died or was never started there, or the machine has crashed or hung.
likelihood: 4
symptoms:
  refused: '(?:slurm stream socket at|connect to) \S+:6818:? (?:failed: )?Connection refused'
  stopped:
    - 'Slurmd shutdown completing'
    - 'slurmd\.service - .+?\n.*?Loaded: .+?\n(?:.*?\n){0,2}.*?Active: (?:inactive|failed)'
  absent: 'No slurmd process runs on (?P<name>\S+), where the config puts one'
when:
  - all: [slurm.node-not-responding, absent]
    confidence: high
  - all: [absent]
    none: [slurm.node-not-responding]
    confidence: low
  - all: [slurm.node-not-responding, stopped]
    none: [slurm.slurmd-started where after $stopped]
    confidence: high
  - all: [slurm.node-not-responding, refused]
    confidence: high
  - all: [slurm.node-not-responding]
    confidence: medium
  - all: [sinfo where state ~ ^(down|unk\w*|idle)\*]
    none: [sinfo as up where state ~ ^(idle|mix|mixed|alloc|allocated)$]
    confidence: medium
  - all: [sinfo where state ~ ^(down|unk\w*|idle)\*]
    confidence: low
recovered_by: [slurm.node-responding]
explains:
  - slurm/launch-failed-requeued-held
  - slurm/node-failed-under-job
  - slurm/pending-nodes-unavailable
  - slurm/job-stuck-completing
  - slurm/pending-behind-other-jobs
question: Is slurmd stopped on the node, or the node itself unreachable?
checks:
  - text: Check the daemon on the node. If it is running, test port 6818 from the controller.
    command: ssh NODE systemctl status slurmd
    who: admin
fixes:
  - text: Start slurmd, and read its log if it exits again.
    command: systemctl enable --now slurmd
    who: admin
  - text: If the node stays down once it answers, resume it.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
  - text: Resubmit or requeue any job that was lost with the node.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/ping_nodes.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/troubleshoot.shtml
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: error: Nodes c07 not responding, setting DOWN
near_misses:
  - |
    slurmctld: error: Nodes c07 not responding
    slurmctld: Node c07 now responding

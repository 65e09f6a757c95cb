title: RealMemory in slurm.conf is higher than the memory that the node really has
cause: slurmd reports {found|less} MB, below the {configured|configured} MB of the node's RealMemory, so the controller
  refuses the registration and drains the node (Low RealMemory).
likelihood: 4
symptoms:
  low:
    - 'Low RealMemory(?: \(reported:(?P<found>\d+) < [\d.]+% of configured:(?P<configured>\d+))?'
    - 'has low real_memory size \((?P<found>\d+) [</] (?P<configured>\d+)'
when:
  - all: [low where configured > 0]
    confidence: high
  - all: [low]
    confidence: high
    cause: slurmd reports less memory than the RealMemory value of the node's line in slurm.conf, so the controller refuses the registration and drains the node (Low RealMemory).
  - all: [slurm.registration-invalid, slurm.node-hardware as real, setting where name == realmemory and value > $real.memory]
    none: [slurm.registration-reason]
    confidence: medium
    cause: slurmd detects {real.memory|less} MB, but the node's line in slurm.conf has RealMemory={setting.value|more}, so the controller refuses the registration and drains the node.
  - all: [sinfo where state ~ ^(drain|inval), slurm.node-hardware as real, setting where name == realmemory and value > $real.memory]
    none: [slurm.registration-reason]
    confidence: medium
    cause: slurmd detects {real.memory|less} MB, but the node's line in slurm.conf has RealMemory={setting.value|more}, so the controller refuses the registration and drains the node.
  - all: [slurm.registration-invalid]
    none: [slurm.registration-reason]
    confidence: low
explains:
  - slurm/pending-nodes-unavailable
  - slurm/node-resume-refused
  - slurm.registration-invalid
  - slurm.node-drained
  - slurm/node-drained
question: Is RealMemory in slurm.conf above what slurmd -C prints on the node?
checks:
  - text: On the node, compare what it has with what is configured.
    command: slurmd -C; scontrol show node $(hostname -s) | grep -E 'RealMemory|Reason'
    who: admin
fixes:
  - text: Set RealMemory a few percent below the figure from slurmd -C, on all hosts, and restart slurmctld and slurmd.
    who: admin
  - text: Then return the node.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
  - text: If gigabytes are missing on one node among equals, look for a failed DIMM instead.
    command: dmidecode -t memory | grep Size
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_mgr.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man5/slurm.conf.5
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: error: Setting node c04 state to INVAL with reason:Low RealMemory (reported:63890 < 100.00% of configured:65536)
  - |
    Low RealMemory       slurm     2025-03-02T09:14:07 c04
near_misses:
  - |
    NodeName=c04 CPUs=16 RealMemory=63000

title: The node's CPUs, sockets, cores or threads in slurm.conf do not match its hardware
cause: The NodeName line declares more CPUs or a different Sockets, CoresPerSocket and ThreadsPerCore layout than
  slurmd detects, so the controller refuses the registration and drains the node.
likelihood: 4
symptoms:
  low:
    - 'Low socket\*core(?:\*thre| count)'
    - '(?-i:Low CPUs)'
    - 'has low (?:socket\*core(?:\*thread)?|cpu) count'
when:
  - all: [low]
    also: [slurm.hardware-differs]
    confidence: high
  - all: [slurm.hardware-differs as hw, slurm.hardware-differs where configured > $hw.found]
    none:
      - setting where name == slurmdparameters and value contains config_overrides
      - setting as old where name == fastschedule and value == 2
    confidence: medium
  - all: [slurm.hardware-differs, slurm.registration-invalid]
    none: [slurm/node-memory-too-low where text ~ memory, slurm.gres-count-low]
    confidence: medium
  - all: [slurm.registration-invalid, slurm.node-hardware as real, setting where name == cpus and value > $real.cpus]
    none: [slurm.registration-reason]
    confidence: medium
  - all: [sinfo where state ~ ^(drain|inval), slurm.node-hardware as real, setting where name == cpus and value > $real.cpus]
    none: [slurm.registration-reason]
    confidence: medium
  - all: [slurm.registration-invalid]
    none: [slurm.registration-reason]
    confidence: low
explains:
  - slurm/pending-nodes-unavailable
  - slurm/node-resume-refused
  - slurm.registration-invalid
  - slurm.node-drained
  - slurm/node-drained
  - slurm.hardware-differs
  - slurm/node-layout-differs
  - slurm/node-cpu-count-inconsistent
question: Does slurmd -C print other CPU figures than the node's line in slurm.conf?
checks:
  - text: On the node, compare the detected layout with the configured one.
    command: slurmd -C; grep -i '^NodeName' /etc/slurm/slurm.conf
    who: admin
fixes:
  - text: Copy the CPU figures from slurmd -C into the node's line on all hosts, and restart slurmctld and slurmd.
    who: admin
  - text: Then return the node.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
  - text: 'If the count halved, hyper-threading was turned off in the BIOS: turn it on again or set ThreadsPerCore=1.'
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_mgr.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmd/slurmd.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: error: Setting node c02 state to INVAL with reason:Low socket*core*thread count, Low CPUs
  - |
    Low socket*core*thre slurm     2025-03-02T09:14:07 c02
near_misses:
  - |
    slurmd: CPUs=8 Boards=1 Sockets=1 Cores=4 Threads=2 Memory=15800
  - files:
      slurm.conf: |
        SlurmdParameters=config_overrides
        NodeName=c02 CPUs=4
      slurmd.log: |
        Node configuration differs from hardware: CPUs=4:2(hw) Boards=1:1(hw)

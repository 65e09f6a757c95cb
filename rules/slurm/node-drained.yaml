title: A node is drained or marked invalid
cause: Slurm starts no new jobs on it. The cause is in the node's Reason, which is not shown here or is not a known
  one.
level: wrapper
symptoms:
  state: '\bState=[A-Z]+\*?\+DRAIN'
when:
  - all: [slurm.node-drained]
    confidence: medium
  - all: [state]
    confidence: medium
  - all: [sinfo where state ~ ^(drain|drng|inval)]
    confidence: medium
recovered_by: [slurm.node-resumed]
checks:
  - text: Read the whole reason and who set it.
    command: sinfo -R -o '%100E %12u %19H %N'
fixes:
  - text: Mend what the reason names, then return the node to service.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_mgr.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/troubleshoot.shtml
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: drain_nodes: node c12 state set to DRAIN
near_misses:
  - |
    slurmctld: update_node: node c12 state set to IDLE

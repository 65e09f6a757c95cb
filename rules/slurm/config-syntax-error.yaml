title: '{path|A Slurm configuration file} has a line that Slurm cannot parse: {key|an unknown keyword}'
cause: The keyword {key|on that line} is misspelled, is not known to this Slurm release, belongs in another file,
  or is the tail of a broken line. Slurm rejects the whole file.
likelihood: 4
when:
  - all: [slurm.config-bad-key]
    none: [slurm/config-option-removed]
    also: [slurm.config-bad-line]
    confidence: high
  - all: [slurm.config-bad-line]
    none: [slurm.config-bad-key, slurm/config-option-removed]
    confidence: high
explains:
  - slurm.controller-unreachable
  - slurm.register-failed
  - slurm.no-config-source
  - slurm/node-failed-under-job
  - slurm/pending-nodes-unavailable
  - slurm.node-not-responding
  - slurm/slurmd-not-running
  - slurm.dbd-unreachable
  - slurm.dbd-handshake-failed
  - slurm.no-tres
  - slurm.plugin-failed
  - slurm.plugin-not-found
  - slurm.config-unusable
  - slurm.config-bad-line
checks:
  - text: Find the line, then look the keyword up in this host's own man page for that file.
    command: grep -n -i -- {key|KEYWORD} /etc/slurm/*.conf
fixes:
  - text: Correct or remove the line, copy the file to all hosts, and restart the daemon.
    who: admin
  - text: 'If only some hosts complain, their Slurm is older than the option: upgrade them or drop it.'
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/parse_config.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: error: _parse_next_key: Parsing error at unrecognized key: SelectTyp
    slurmctld: error: Parse error in file /etc/slurm/slurm.conf line 31: "SelectTyp=select/cons_tres"
    slurmctld: fatal: Unable to process configuration file
near_misses:
  - |
    slurmd: error: _parse_next_key: Parsing error at unrecognized key: CgroupReleaseAgentDir

title: slurmctld cannot write to its StateSaveLocation, {path|the state directory}
cause: The state directory is missing or does not belong to SlurmUser. slurmctld drops root before it creates its
  files there, so it is denied and cannot save its state.
likelihood: 4
symptoms:
  dir:
    - 'Incorrect permissions on state save loc: ?(?P<path>\S+)?'
    - 'Unable to stat state save loc: (?P<path>[^\s:]+)'
    - 'fatal: mkdir\((?P<path>[^)\s]+)\): Permission denied'
    - 'Can"t save state, (?:create file|error creating file) (?P<path>\S+)/[\w.]+(?: error|:|,)? Permission denied'
    - '_create_clustername_file: failed to create file (?P<path>\S+)/clustername'
  maybe: 'fatal: mkdir\((?P<path>[^)\s]*(?:ctld|state)[^)\s]*)\): No such file'
when:
  - all: [dir]
    confidence: high
  - all: [maybe]
    confidence: high
explains:
  - slurm.controller-unreachable
  - slurm.register-failed
  - slurm.no-config-source
checks:
  - text: Compare the directory's owner with SlurmUser.
    command: grep -iE '^(StateSaveLocation|SlurmUser)' /etc/slurm/slurm.conf; namei -l {path|DIRECTORY}
    who: admin
fixes:
  - text: Give slurmctld a directory of its own, name it in StateSaveLocation, and start it. Do not change the owner
      of /var/spool itself.
    command: install -d -o slurm -g slurm -m 755 /var/spool/slurmctld
    who: admin
  - text: If the directory already holds state, keep it and correct the owner. Do this only if the directory is
      used by slurmctld alone, never on /var/spool.
    command: 'chown -R slurm: STATE_DIRECTORY'
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/controller.c
  - source: https://github.com/SchedMD/slurm/blob/d3e78848f727/src/common/assoc_mgr.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: fatal: mkdir(/var/spool/slurmctld): Permission denied
near_misses:
  - |
    slurmctld: error: Could not open node state file /var/spool/slurmctld/node_state: No such file or directory

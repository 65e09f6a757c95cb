title: slurmdbd is not running, or not listening at {dbd|AccountingStorageHost}:{port|6819}
cause: Nothing accepts connections for the accounting daemon there. slurmdbd is stopped, exited at start-up, or is
  still waiting for its database.
likelihood: 5
symptoms:
  queue: 'agent queue (?:filling|is full) \(\d+\)'
  needed: 'slurmdbd (?:and/or database )?must be up at slurmctld start time'
  absent: 'No slurmdbd process runs on \S+, where the config puts one'
when:
  - all: [slurm.dbd-unreachable, absent]
    confidence: high
  - all: [slurm.dbd-unreachable]
    none: [slurm.dbd-unreachable where reason ~ timed|route]
    confidence: medium
  - all: [slurm.dbd-unreachable]
    confidence: low
  - all: [slurm.no-tres]
    confidence: medium
  - all: [queue]
    confidence: medium
  - all: [needed]
    confidence: medium
recovered_by: [slurm.dbd-started, slurm.controller-started]
explains:
  - slurm.dbd-unreachable
  - slurm.dbd-handshake-failed
  - slurm.no-tres
  - slurm.controller-unreachable
  - slurm.register-failed
  - slurm.no-config-source
question: Is slurmdbd inactive on the accounting host?
checks:
  - text: On the accounting host, see whether it runs and listens.
    command: systemctl status slurmdbd; ss -ltn | grep 6819
    who: admin
fixes:
  - text: Start the database, then slurmdbd, then slurmctld.
    command: systemctl enable --now mariadb slurmdbd
    who: admin
  - text: If it exits or never listens, run it in the foreground and read why.
    command: slurmdbd -D -vv
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/persist_conn.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/plugins/accounting_storage/slurmdbd/dbd_conn.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/plugins/accounting_storage/slurmdbd/slurmdbd_agent.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/controller.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/accounting.shtml
  - run: Slurm 22.05.8 on Debian 12
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/assoc_mgr.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sacct: error: slurm_persist_conn_open_without_init: failed to open persistent connection to host:acct1:6819: Connection refused
    sacct: error: Sending PersistInit msg: Connection refused
near_misses:
  - |
    slurmdbd: slurmdbd version 23.02.7 started

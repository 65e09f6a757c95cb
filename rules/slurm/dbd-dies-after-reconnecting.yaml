title: slurmdbd died because MariaDB's client library lost its settings when the first connection failed
cause: >-
  slurmdbd's first try at the database failed, usually because it did not exist yet, and it tried again with the same
  handle. The library had reset that handle's column limit to 0, so it refused every result. The data is unharmed.
likelihood: 5
symptoms:
  columns: 'Number of columns in result \(=\d+\) set \w+ \w+ allowed number of columns \(=0\)'
  fatal: '_check_mysql_concat_is_sane: null result from query'
when:
  - all: [columns]
    also: [fatal]
    confidence: high
explains:
  - fatal
  - slurm/dbd-query-failed
  - slurm.dbd-unreachable
  - slurm.dbd-handshake-failed
  - slurm.no-tres
  - slurm.controller-unreachable
recovered_by: [slurm.dbd-started]
checks:
  - text: See that the database exists now.
    command: mariadb -e 'show databases'
    who: admin
fixes:
  - text: Start slurmdbd again. It created the database before it died, so its first connection now succeeds.
    command: systemctl restart slurmdbd
    who: admin
  - text: In an install script, create the database (StorageLoc) before slurmdbd first starts.
    command: mariadb -e 'create database if not exists slurm_acct_db'
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/slurm-24-11-5-1/src/database/mysql_common.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmdbd: error: mysql_query failed: 5027 Number of columns in result (=1) set execeeds maxmimum allowed number of columns (=0)
    select @var := concat('');
    slurmdbd: fatal: _check_mysql_concat_is_sane: null result from query `select @var := concat('');`
near_misses:
  - |
    slurmdbd: error: mysql_query failed: 1117 Too many columns

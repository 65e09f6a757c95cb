title: The database refuses slurmdbd's user or password
cause: StorageUser and StoragePass in slurmdbd.conf do not match a MariaDB or MySQL account for this host, or that
  account has no grant on the accounting database (StorageLoc).
likelihood: 4
symptoms:
  denied: 'mysql_(?:real_connect|query) failed: (?:104[45]|1698|1130|1142)'
when:
  - all: [denied]
    confidence: high
recovered_by: [slurm.dbd-started]
explains:
  - slurm.dbd-unreachable
  - slurm.dbd-handshake-failed
  - slurm.no-tres
  - slurm.controller-unreachable
  - slurm.register-failed
  - slurm.no-config-source
  - slurm.plugin-failed
  - slurm.plugin-not-found
  - slurm.database-wait
checks:
  - text: Log in with the values from slurmdbd.conf.
    command: mysql -h STORAGE_HOST -u slurm -p -e 'show grants'
    who: admin
fixes:
  - text: In the database, create the account or reset its password to StoragePass, and grant it the database. Use the
      user and host that the message shows, and the name in StorageLoc. Then restart slurmdbd.
    command: |-
      CREATE USER IF NOT EXISTS 'slurm'@'localhost' IDENTIFIED BY 'PASSWORD';
      ALTER USER 'slurm'@'localhost' IDENTIFIED BY 'PASSWORD';
      GRANT ALL ON slurm_acct_db.* TO 'slurm'@'localhost';
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/database/mysql_common.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/accounting.shtml
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man5/slurmdbd.conf.5
  - run: Slurm 22.05.8 with MariaDB 10.11 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmdbd: error: mysql_real_connect failed: 1045 Access denied for user 'slurm'@'localhost' (using password: YES)
near_misses:
  - |
    slurmdbd: error: mysql_real_connect failed: 2002 Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)

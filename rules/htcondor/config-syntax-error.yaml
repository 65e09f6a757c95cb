title: Syntax error at line {line|N} of the HTCondor configuration file {path|named in the message}
cause: >-
  That line is not of the form NAME = value. Often it is the rest of a long value whose previous line lacks the
  continuation backslash. Every HTCondor daemon and tool on the machine refuses to start until it is mended.
likelihood: 4
symptoms:
  bad:
    - 'Configuration Error Line (?P<line>\d+) while reading (?:global |local )?config (?:source|file) (?P<path>\S+)'
    - 'Configuration Error File <(?P<path>[^>\s]+)>, Line (?P<line>\d+)'
    - 'Config source Error "(?P<path>[^"\s]+)", Line (?P<line>\d+)'
  template: 'Error: use \w+ ?: ?\S+: does not recognise'
when:
  - all: [bad]
    none: [template]
    confidence: high
explains:
  - htcondor.daemon-exited
  - htcondor.schedd-not-found
  - htcondor.master-not-found
  - htcondor/daemons-not-running
checks:
  - text: Look at that line and the one before it.
    command: cat -n {path|FILE} | grep -B2 -E '^ *{line|N}\b'
fixes:
  - text: 'Join the broken line, or end the one before it with a backslash; start comments with #. Then test, and start the service.'
    command: condor_config_val -summary >/dev/null && systemctl start condor
    who: admin
sources:
  - source: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_utils/config.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/condor_config.cpp
  - source: https://github.com/htcondor/htcondor/blob/ebe6726734c3/src/condor_utils/config.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    Configuration Error Line 14 while reading config source /etc/condor/config.d/20-policy.conf
near_misses:
  - |
    Using config source: /etc/condor/condor_config

title: valgrind traces condor_procd, and HTCondor takes valgrind's banner for a procd error
cause: >-
  With --trace-children=yes, valgrind writes its banner to the procd's standard error. The master treats any text
  there as a failure to start, and exits. USE_CLONE_TO_CREATE_PROCESSES has nothing to do with it.
symptoms:
  banner-as-error: 'error received from procd: ==[\d:. ]+=='
  no-procd: 'ERROR "unable to spawn the ProcD"'
  traced-master: '\bvalgrind (?:\S+ ){0,12}?--trace-children=yes (?:\S+ ){0,12}?\S*condor_master'
  procd-left-alone:
    - '--trace-children-skip=\S*procd'
    - '\bvalgrind (?:\S+ ){0,12}?--log-(?:file|socket)='
  dies:
    said:
      - '(?:\b|condor_)(?:condor|master|daemons?|process|service)\b[^.?!]{0,60}?(?:\bdie[sd]?\b|\bexits\b|\bquits\b|(?:refuses|fails|failed) to start|(?:n"t|not|never) (?:start|come up))'
  under-valgrind:
    said:
      - '\b(?:under|with|in|through|inside) valgrind'
when:
  - all: [banner-as-error]
    also: [no-procd]
    confidence: high
  - all: [no-procd]
    any: [htcondor/valgrind-notice, traced-master]
    none: [banner-as-error]
    confidence: medium
  - all: [traced-master, dies]
    none: [procd-left-alone, no-procd]
    confidence: medium
  - all: [dies, under-valgrind, htcondor.present]
    none: [procd-left-alone, no-procd, traced-master]
    confidence: low
explains: [htcondor/daemons-not-running, htcondor/schedd-not-running, htcondor/collector-not-running]
checks:
  - text: Look for the banner in the MasterLog.
    command: grep -A2 'error received from procd' "$(condor_config_val MASTER_LOG)"
    who: admin
fixes:
  - text: Leave the procd untraced.
    command: valgrind --trace-children=yes --trace-children-skip='/usr/bin/*,/bin/*,*condor_procd' /usr/sbin/condor_master -f
    who: admin
  - text: Or send valgrind's output to files, which also keeps each daemon's report apart.
    command: valgrind --trace-children=yes --log-file=/tmp/vg.%p /usr/sbin/condor_master -f
    who: admin
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/proc_family_proxy.cpp
  - report: 'htcondor-users, "Start HTCondor service under valgrind", February 2022'
  - run: HTCondor 23.9.6 with valgrind 3.24 on Debian 13
verified: reproduced
examples:
  - |
    06/03/25 14:02:11 start_procd: error received from procd: ==5120== Memcheck, a memory error detector
    06/03/25 14:02:11 ERROR "unable to spawn the ProcD" at line 119 in file ./src/condor_utils/proc_family_proxy.cpp
  - |
    To chase a leak I run: valgrind --leak-check=full --trace-children=yes condor_master -f
    but the master exits after half a minute.
  - |
    condor_master exits right away when I start it with valgrind --trace-children=yes
  - |
    Our HTCondor daemons won't start under valgrind. Any ideas?
near_misses:
  - |
    06/03/25 14:02:11 start_procd: error received from procd: ERROR: cannot open log file
    06/03/25 14:02:11 ERROR "unable to spawn the ProcD" at line 119 in file ./src/condor_utils/proc_family_proxy.cpp
  - |
    I run valgrind --trace-children=yes --trace-children-skip=*condor_procd condor_master and the master exits.

title: The SLOT_TYPE definitions ask for more than the machine has
cause: >-
  Slot type {type|N} times its NUM_SLOTS_TYPE count needs more CPUs, memory, disk or GPUs than the startd detected.
  The startd exits, so the machine offers no slots.
symptoms:
  bad:
    - 'Can"t allocate \w+ slot of type (?P<type>\d+)'
    - 'Can"t allocate slot id \d+ \(slot type (?P<type>\d+)\)'
  out: 'ERROR "Ran out of system resources'
when:
  - all: [bad]
    confidence: high
  - all: [out]
    none: [bad]
    confidence: high
explains:
  - htcondor/requirements-match-nothing
  - out
  - htcondor.daemon-exited
  - htcondor.daemon-restarting
  - htcondor/pool-has-no-slots
checks:
  - text: Compare the `Requesting` and `Available` lines of the StartLog with these.
    command: condor_config_val -dump SLOT_TYPE; condor_config_val DETECTED_CPUS DETECTED_MEMORY
    who: admin
fixes:
  - text: Lower the counts or sizes, or use one partitionable slot. Then run condor_restart -startd.
    command: |-
      NUM_SLOTS_TYPE_1 = 1
      SLOT_TYPE_1 = 100%
      SLOT_TYPE_1_PARTITIONABLE = True
    who: admin
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_startd.V6/slot_builder.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    ERROR: Can't allocate 5th slot of type 1
    Requesting: Cpus: 4.000000, Memory: 8192, Swap: auto, Disk: auto
    Available:  Cpus: 0, Memory: 512, Swap: 100.00%, Disk: 100.00%
near_misses:
  - |
    Allocating auto shares for slot type 1: Cpus: auto, Memory: auto, Swap: auto, Disk: auto

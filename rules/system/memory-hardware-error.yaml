title: The node has a hardware fault, an uncorrectable memory or machine-check error
cause: >-
  The processor reported data that ECC could not repair, and the kernel killed the process using it or halted. A memory
  module (DIMM) or CPU is faulty; the program is not to blame.
symptoms:
  fatal:
    - 'due to hardware memory corruption'
    - 'EDAC MC\d+: \d+ UE\b'
    - 'Memory failure: 0x[0-9a-f]+: (?:already hardware poisoned|recovery action)'
    - 'Kernel panic - not syncing: Fatal (?:local )?machine check'
  bmc:
    - '\bUncorrectable ECC(?: ?\([^|\n]*\))? (?:[|-] )?Asserted'
    - 'Memory #\w+ Uncorrectable ECC, '
    - 'Uncorrectable ECC / other uncorrectable memory error[^\n]{0,40}? - Assert'
  logged:
    - 'Machine check events logged'
when:
  - all: [fatal]
    confidence: high
  - all: [bmc]
    confidence: high
    cause: The BMC logged a memory error that ECC could not repair. If its date fits the failure, that memory module (DIMM) is faulty.
  - all: [logged]
    none: [fatal, bmc, system/memory-errors-corrected]
    confidence: low
    title: The processor logged a hardware error (machine check), most often in a memory module
    cause: >-
      The event may have been corrected. If it recurs, or the node crashes, a DIMM or CPU is faulty.
explains: [job/bus-error, job/killed, job/segmentation-fault, system/memory-errors-corrected]
checks:
  - text: Find the module, in the kernel's counters and the BMC's event log.
    command: ras-mc-ctl --error-count; ipmitool sel elist | tail
    who: admin
fixes:
  - text: If an error was uncorrected or keeps recurring, drain the node and replace the part that is named. Jobs that died there can be rerun unchanged.
    command: scontrol update NodeName=NODE State=DRAIN Reason="uncorrectable memory error"
    who: admin
sources:
  - report: https://github.com/andikleen/mcelog/issues/74
  - run: messages of Linux 6.1
  - report: https://github.com/ovro-lwa/lwa-issues/issues/117
  - docs: https://helpdesk.kaseya.com/hc/en-gb/articles/4407529141777-Diagnosing-memory-errors-with-IPMI
  - run: messages of ipmitool 1.8.19
verified: inferred
examples:
  - |
    cn07 kernel: Memory failure: 0x2f41a07: Sending SIGBUS to solver:51220 due to hardware memory corruption
  - |
    mce: [Hardware Error]: Machine check events logged
  - |
    2a | 03/02/2024 | 04:15:40 | Memory #0x53 | Uncorrectable ECC (CPU1_B2) | Asserted
near_misses:
  - |
    2b | 03/02/2024 | 04:15:40 | Memory #0x53 | Uncorrectable ECC | Deasserted
  - |
    cn07 kernel: EDAC MC1: 1 CE memory read error on CPU_SrcID#1_Ha#0_Chan#0_DIMM#0

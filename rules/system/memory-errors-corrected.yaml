title: A memory module {module|} is producing corrected ECC errors
cause: >-
  ECC repaired each one, so no data is wrong yet. Repeated errors on one DIMM slow the node down, and often come before an
  uncorrectable failure.
severity: warning
symptoms:
  corrected:
    - '\bCorrectable ECC(?: logging limit reached)?(?: ?\((?P<module>[^|\n]*)\))? (?:[|-] )?Asserted'
    - 'Memory #\w+ Correctable ECC, (?P<module>\S+)'
    - 'EDAC MC\d+: \d+ CE (?:[^\n]{0,40}?\bon (?P<module>\S+))?'
when:
  - all: [corrected]
    confidence: high
checks:
  - text: See whether the count keeps rising, and on which module.
    command: grep . /sys/devices/system/edac/mc/mc*/ce_count
  - text: Without an EDAC driver, read the BMC's event log. Mind the dates, as it keeps old events.
    command: ipmitool sel elist
    who: admin
fixes:
  - text: If it does, drain the node and reseat or replace that module. A single event needs no action.
    who: admin
sources:
  - report: https://github.com/radiasoft/devops/issues/134
  - report: https://github.com/illinois-scicomp/machine-shop-maintenance/issues/66
  - run: messages of Linux 6.1
  - report: https://github.com/ipmitool/ipmitool/issues/385
verified: inferred
examples:
  - |
    cn07 kernel: EDAC MC1: 48 CE memory read error on CPU_SrcID#1_Ha#0_Chan#2_DIMM#0 (channel:2 slot:0)
  - |
    1c | 03/02/24 | 04:10:31 UTC | Memory #0x53 | Correctable ECC (CPU1_B2) | Asserted
  - |
    1d | 03/02/2024 | 04:12:09 | Memory #0x53 | Correctable ECC logging limit reached | Asserted
near_misses:
  - |
    1e | 03/02/2024 | 04:12:09 | Memory #0x53 | Correctable ECC | Deasserted
  - |
    cn07 kernel: EDAC MC: Ver: 3.0.0

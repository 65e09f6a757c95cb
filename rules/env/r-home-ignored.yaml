title: R ignores an R_HOME that names another folder than its own
cause: The R that started was installed elsewhere than R_HOME says. It uses its own folder and carries on.
severity: info
symptoms:
  ignored: 'WARNING: ignoring environment value of R_HOME'
when:
  - all: [ignored]
    confidence: high
checks:
  - text: Compare the variable with the R that runs.
    command: echo "$R_HOME"; R RHOME
fixes:
  - text: Unset it. If you meant another R, put that one's bin folder first in PATH.
    command: unset R_HOME
    who: user
sources:
  - run: R 4.2.2
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2008-December/thread.html
verified: inferred
examples:
  - |
    WARNING: ignoring environment value of R_HOME
near_misses:
  - |
    R_HOME=/opt/R/4.2.2/lib/R

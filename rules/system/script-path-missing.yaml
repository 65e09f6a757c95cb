title: A command in the job could not find {path|a file or directory}
cause: >-
  {path|The path} does not exist as seen from the job (No such file or directory). It is misspelt, relative to another
  directory, built from an empty variable, or not present on the compute node.
level: generic
survivable: true
symptoms:
  absent:
    - '\b(?:file|directory|path) (?:does not exist|doesn"t exist|not found): "?(?P<path>[^\s"/.]*[/.][^\s"]+)'
    - '\b(?:file|directory|path):? "?(?P<path>[^\s"/.]*[/.][^\s"]+)"? (?:does not exist|doesn"t exist|(?:was )?not found)'
  refused:
    - 'unzip: cannot find or open (?P<path>[^\s,]+),'
    - '\bcd: can"t cd to (?P<path>\S+)'
    - 'in setwd\((?:"(?P<path>[^"\n]+)"|[^\n]{1,120}?)\) ?:\s+cannot change working directory'
  unnamed: ': No such file or directory$'
when:
  - all: [refused]
    confidence: medium
  - all: ["absent where text !~ warn|debug|info\\b|creat|skip|download|^\\d\\d/\\d\\d"]
    confidence: low
  - all: [unnamed, job.status]
    none: [system.enoent]
    confidence: low
  - all: ["system.enoent where text ~ line \\d+: |cannot (stat|open|access)|failed to open|could not open|unable to open|can.t open|^(cat|head|tail|gzip|grep|bash|sh): and text !~ warn|debug|info\\b|\\.so\\b|^\\d\\d/\\d\\d|^\\[\\d{4}-|Errno 2|/(proc|sys)/"]
    confidence: medium
  - all: ["system.enoent where text ~ error|fatal|fail and text !~ warn|debug|info\\b|\\.so\\b|^\\d\\d/\\d\\d|Errno 2|/(proc|sys)/"]
    confidence: low
likelihood: 2
explains: [job/r-error]
checks:
  - text: Look from inside the job, just before that line.
    command: pwd; ls -ld {path|PATH}
fixes:
  - text: Correct the path, make it absolute, or create or copy what is missing. Under Slurm, $0 is a copy in the spool directory, so find helper files through the submit directory.
    command: cd "$SLURM_SUBMIT_DIR"
    who: user
  - text: Make the script stop at its first failure, so that later commands do not run in the wrong place.
    command: set -eu
    who: user
sources:
  - run: bash 5.2.15, dash 0.5.12, unzip 6.0 and coreutils 9.1
  - run: R 4.2.2
verified: inferred
examples:
  - |
    /var/spool/slurmd/job88150/slurm_script: line 11: cd: /work/ab/case7: No such file or directory
  - |
    cp: cannot stat 'out/*.vtk': No such file or directory
  - |
    unzip:  cannot find or open frames.zip, frames.zip.zip or frames.zip.ZIP.
  - |
    Error in setwd("/Users/ab/thesis") : cannot change working directory
    Execution halted
near_misses:
  - |
    /home/ab/.bashrc: line 30: /opt/old/env.sh: No such file or directory

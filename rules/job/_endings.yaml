# How a run ended. Scripts print these after a failure too, so they never excuse a fatal error.
symptoms:
  finished:
    role: success
    match:
      - '\b(?:job|run|process|program|training|simulation|calculation|analysis|pipeline|workflow) (?:has )?(?:finished|completed?|done)(?: successfully)?(?:[.!]*$| (?:at|in|on)\b)'
      - '\b(?:completed|finished|terminated) (?:successfully|normally)[.!]*$(?<!transfer completed successfully\.)'
      - '(?<![\w,] )(?<![\w.])(?:all done|done|finished)[.!]*$'
      - '\bexit (?:code|status):? 0$'
      - '\bState: COMPLETED \(exit code 0\)|JobState=COMPLETED\b|Run time [\d:-]+, COMPLETED, ExitCode 0'
      - '(?-i:Successfully completed)\.$'
      - 'Normal termination of Gaussian|ORCA TERMINATED NORMALLY|(?-i:JOB DONE)\.|Total wall time: \d|SUCCESS COMPLETE WRF'
      - 'Launcher: Done\. Job exited without errors'
      - '\d+ of \d+ steps \(100%\) done'
  failed:
    role: failure
    match:
      - '\btasks? [\d,-]+: (?:Exited with exit code [1-9]|Killed|Segmentation fault|Aborted|Bus error|Out Of Memory|Illegal instruction)'
      - '\b(?:State: |JobState=)(?-i:FAILED|TIMEOUT|OUT_OF_MEMORY|NODE_FAIL)\b'
      - 'Execution halted$'
      # Nothing ran between a traceback and the script's closing word, so that word is no sign of recovery.
      - 'File "[^"\n]+", line \d+, in (?!__del__)\S+\n(?:[^\n]+\n){1,2}?[\w.]*(?-i:Error): [^\n]*\s+(?:(?:real|user|sys) \d\S*\s+){0,3}(?:all |job )?(?:done|finished|completed?)\b'
  # Written by `--job`, from what the scheduler measured.
  usage: '(?P<resource>memory|disk|time|CPUs): asked for (?P<asked>[\d.:MG-]+)(?:, used (?P<used>[\d.:MG-]+))?; the next request should be (?P<proposed>\S+)'
  # A fleet report reads `ran_on`, to tell which node a job's failure belongs to.
  ran-on:
    - '\*\*\* (?:JOB|STEP) \S+ ON (?P<ran_on>[\w.-]+) CANCELLED AT'
    - 'srun: error: (?P<ran_on>[\w.-]+): tasks? \d'
    - 'Job executing on host: <\S*?alias=(?P<ran_on>[\w.-]+)'
    - '(?:SlotName: |Error from )slot[\w.]*@(?:\S+@)?(?P<ran_on>[\w.-]+)'
    - '\b(?:(?:running|started|executing) on(?: host| nodes?)?:? |hostname: |SLURM_(?:JOB_)?NODELIST ?[=:] ?)(?!rank|gpu ?\d\b|cuda|port|x86)(?P<ran_on>[a-z][a-z-]*\d[\w.-]*|[a-z][\w-]*\[[\d,-]+\])(?![\w:/])'

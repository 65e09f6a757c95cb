title: The Python program reads the environment variable {variable|named}, which the job does not have
cause: >-
  os.environ raises KeyError for a variable that is not set. This one was never exported, or is set only in your
  interactive shell and not where the job runs.
likelihood: 2
symptoms:
  key: 'KeyError: "(?!SLURM_|PBS_|(?:HOME|RANK|LOCAL_RANK|WORLD_SIZE|MASTER_ADDR)")(?P<variable>\w+)"'
  lookup:
    - '(?:<frozen os>|/os\.py)", line \d+, in __getitem__\n(?:[^\n]+\n){0,2}?KeyError: "(?P<name>\w+)"'
    - '\benviron\["(?P<name>\w+)"\](?! ?=[^=])'
when:
  - all: [key, lookup where name == $key.variable and near $key]
    none: [job.python-exception where handled ~ . and text contains $key.variable]
    confidence: medium
explains: [job/python-exception]
checks:
  - text: Print it in the job script, just before the program starts.
    command: printenv {variable|NAME}
fixes:
  - text: Set it in the job script, with export, or load the module that sets it.
    command: export {variable|NAME}=VALUE
    who: user
  - text: If it is optional, read it with os.environ.get and a default.
    who: user
sources:
  - run: Python 3.13 on Debian 13
verified: reproduced
examples:
  - |
    Traceback (most recent call last):
      File "/home/ab/fit.py", line 2, in <module>
        root = os.environ['DATA_ROOT']
               ~~~~~~~~~~^^^^^^^^^^^^^
      File "<frozen os>", line 717, in __getitem__
    KeyError: 'DATA_ROOT'
  - |
    Traceback (most recent call last):
      File "/home/ab/fit.py", line 9, in <module>
        settings = [os.environ[name] for name in names]
      File "/usr/lib64/python3.6/os.py", line 669, in __getitem__
        raise KeyError(key) from None
    KeyError: 'n_steps'
near_misses:
  - |
    Traceback (most recent call last):
      File "/home/ab/fit.py", line 2, in <module>
        root = config[os.environ['SITE']]['DATA_ROOT']
    KeyError: 'DATA_ROOT'

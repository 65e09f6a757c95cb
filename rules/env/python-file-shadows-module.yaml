title: A file of your own named {module|like a library}.py hides the real module
cause: >-
  Python searches the script's folder first, so the import finds {path|your file} instead of the library of the same
  name, and that file lacks what the code asks for.
likelihood: 4
symptoms:
  local: 'cannot import name "\w+" from (?:partially initialized module )?"(?P<module>random|json|math|types|token|code|copy|queue|select|signal|string|logging|email|enum|numbers|statistics|socket|numpy|pandas|torch|scipy|mpi4py|matplotlib)" (?:\(most likely due to a circular import\) )?\((?![^)\s]*/python\d)(?P<path>/[^)\s]*/(?P=module)\.py)\)'
  named: 'consider renaming "(?P<path>(?:[^"\n]*/)?(?P<module>\w+)\.py)" (?P<sureness>since|if) it has the same name as'
  partial: 'partially initialized module "(?P<module>\w+)" has no attribute'
  frame: 'File "(?![^"\s]*/python\d)(?P<path>(?:[^"\s]*/)?(?P<name>\w+)\.py)", line \d+, in <module>'
  plain:
    - 'No module named "[\w.]+"; "(?P<module>\w+)" is not a package'
  standard:
    - 'python\d\.\d+/[\w./-]+\.py", line \d+, in <module>\n(?:import|from) (?P<module>random|token|copy|queue|select|signal|string|enum|numbers|types|code)\b[^\n]*\nFile "(?![^"\s]*/python\d)(?P<path>[^"\s]*/(?P=module)\.py)"'
when:
  - all: [named where sureness == since]
    confidence: high
  - all: [named]
    confidence: medium
  - all: [local]
    confidence: high
  - all: [partial, frame where name == $partial.module]
    confidence: medium
  - all: [plain]
    confidence: high
  - all: [standard]
    none: [local]
    confidence: high
explains: [env/python-package-missing, env/python-package-versions-clash, job.python-exception]
checks:
  - text: From the script's folder, see which file the name leads to.
    command: python -c 'import importlib.util as u; print(u.find_spec("{module|NAME}").origin)'
fixes:
  - text: Rename your file, and any import that really means it.
    command: mv {path|NAME.py} my_{module|NAME}.py
    who: user
sources:
  - run: Python 3.11
  - run: Python 3.13 on Debian 13
verified: reproduced
examples:
  - |
    ImportError: cannot import name 'Random' from 'random' (/home/kim/run/random.py)
  - |2
      File "/home/kim/run/json.py", line 1, in <module>
    AttributeError: partially initialized module 'json' has no attribute 'loads' (most likely due to a circular import)
  - |
    ModuleNotFoundError: No module named 'mpi4py.MPI'; 'mpi4py' is not a package
  - |
    File "/usr/lib/python3.11/tempfile.py", line 184, in <module>
      from random import Random as _Random
    File "/home/ab/run/random.py", line 1, in <module>
    AttributeError: partially initialized module 'numpy' has no attribute 'array'
  - |
    AttributeError: module 'random' has no attribute 'randint' (consider renaming '/home/ab/random.py' since it has the same name as the standard library module named 'random' and prevents importing that standard library module)
near_misses:
  - |
    ImportError: cannot import name 'Randomly' from 'random' (/usr/lib/python3.11/random.py)

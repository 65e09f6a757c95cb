title: The Python that the job runs does not have the package {module|that it imports}
cause: >-
  {module|The package} is not installed in this interpreter's environment. Usually the job did not activate the conda
  environment, virtualenv or module that has it, and so runs another Python.
likelihood: 3
survivable: true
symptoms:
  relative: 'attempted relative import with no known parent package'
  system-python:
    role: context
    match: '(?:conda activate|source activate|bin/activate|module load \S*python)[^\n]*\n(?:[^\n]*\n){0,6}?(?:srun )?/usr/bin/python[\d.]* '
  metadata:
    - 'DistributionNotFound: The "(?P<module>[\w.-]+)[^"\n]*" distribution was not found'
    - 'No package metadata was found for (?P<module>[\w.-]+)'
when:
  - all: ['env.python-module-missing where module ~ \.(?-i:_C|_ext)$ and text ~ ModuleNotFoundError']
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: medium
    title: The compiled part of the package, {module|its extension}, is missing for this Python
    cause: >-
      The extension was never built, or was built for another Python version, or the job runs in the source folder and
      imports that instead of the installed package.
  - all: [env.python-module-missing where module !~ ^(encodings|_\w+|src|utils?)$, system-python]
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: medium
    title: The script calls /usr/bin/python, not the environment's Python, so {module|the package} is not found
    cause: A full path bypasses the environment or module that was activated. Call plain python.
  - all: [env.python-module-missing where module !~ ^(encodings|_\w+|src|utils?)$, container.apptainer]
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: medium
    title: The Python in the container does not have the package {module|that it imports}
    cause: >-
      It is not installed in the image, or is in an environment there that exec does not activate. The host's modules and
      environments do not apply inside.
  - all: [env.python-module-missing where module !~ ^(encodings|_\w+|src|utils?)$, setting where name == executable and source == submit]
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: medium
    cause: >-
      HTCondor does not pass on your shell's environment by default, so the job runs the execute node's Python, where
      {module|the package} is not installed. Activate or transfer your environment in a wrapper script, or use a container.
  - all: [relative]
    confidence: high
    title: A module of a package is run as a plain script, so its relative imports fail
    cause: Python knows the package only when it is started with python -m PACKAGE.MODULE, from the folder above it.
  - all: ['env.python-module-missing where module ~ ^(src|utils?|models?|lib|configs?|common|scripts|helpers?)(\.|$)']
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: medium
    title: Your own module {module|that is imported} is not on Python's search path in the job
    cause: >-
      Python searches the script's folder and PYTHONPATH. The project's top folder is neither, or the file was not
      transferred with the job.
  - all: [env.python-module-missing where module !~ ^(encodings|_ctypes|_ssl|_sqlite3|_bz2|_lzma|_tkinter|_curses)$ and module !~ ^(torch|torchvision|tensorflow|keras|sklearn|scipy|pandas|transformers|jax|matplotlib|pytorch_lightning|langchain|pydantic)\.]
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: medium
  - all: [metadata]
    none: [job.python-ignored]
    confidence: medium
  - all: [env.python-module-missing where module ~ \.]
    none: [job.python-ignored where message contains $python-module-missing.module]
    confidence: low
explains: [job.python-exception]
checks:
  - text: Put this in the job just before the failing line, and compare it with a shell where the import works.
    command: which python; python -m pip list
fixes:
  - text: Activate the environment in the job script itself.
    command: 'source /PATH/TO/venv/bin/activate    # or module load, conda activate'
    who: user
  - text: Install the package with that same interpreter. Its name on the index may differ from the import name.
    command: python -m pip install PACKAGE
    who: user
  - text: If it is your own code, put its parent folder on PYTHONPATH, or add it to transfer_input_files under HTCondor.
    who: user
  - text: For a relative import, run the file as a module, from the folder above its package.
    command: python -m PACKAGE.MODULE
    who: user
  - text: >-
      If only a compiled part is missing, install the package again with this Python, and run outside its source folder.
    who: user
sources:
  - run: Python 2.7 to 3.12
  - run: Python 3.13 on Debian 13
verified: reproduced
examples:
  - |
    Traceback (most recent call last):
      File "fit.py", line 2, in <module>
        import pandas as pd
    ModuleNotFoundError: No module named 'pandas'
  - |
    ImportError: No module named yaml
  - |
    ModuleNotFoundError: No module named 'src.data'
  - |
    ImportError: attempted relative import with no known parent package
  - files:
      job.sh: |
        #!/bin/bash
        #SBATCH -n 1
        conda activate geo
        /usr/bin/python3 plot.py
      slurm-52.out: |
        ModuleNotFoundError: No module named 'xarray'
  - files:
      job.sh: |
        #!/bin/bash
        #SBATCH -n 1
        apptainer exec base.sif python plot.py
      slurm-52.out: |
        ModuleNotFoundError: No module named 'xarray'
  - |
    importlib.metadata.PackageNotFoundError: No package metadata was found for accelerate
  - |
    ModuleNotFoundError: No module named 'meshops._C'
near_misses:
  - |
    ModuleNotFoundError: No module named 'encodings'

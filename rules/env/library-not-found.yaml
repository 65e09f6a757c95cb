title: The shared library {library|that the program needs} is not on the loader's search path
cause: >-
  The program was linked against {library|a library} in a folder that is not in LD_LIBRARY_PATH or its rpath at run
  time. The module or environment used for the build is not loaded in the job, or that library version is not installed
  on this node.
likelihood: 2
survivable: true
symptoms:
  jni: 'no (?P<library>[\w.+-]+) in java\.library\.path'
  r-reason:
    role: context
    match: '(?:load failed for|unable to load shared (?:object|library)|onLoad failed in)[^\n]*\n[^\n]*\w'
  purged:
    role: context
    match: 'module load [^\n]{1,120}\nmodule purge\n(?!(?:[^\n]*\n){0,8}?(?:module|ml) )'
when:
  - all: [env.library-not-found, setting where name == transfer_input_files and value contains $library-not-found.library]
    confidence: medium
    title: The library {library|needed} is transferred with the job, but its folder is not on LD_LIBRARY_PATH
    cause: The loader does not search the working directory. Add the job's scratch directory to LD_LIBRARY_PATH in a wrapper script.
  - all: [env.library-not-found, purged]
    none: [env.optional-library where library == $library-not-found.library]
    confidence: medium
    title: module purge comes after module load in the script, so {library|a library} is not found
    cause: The purge unloads the module that puts the library's folder on LD_LIBRARY_PATH. Purge first, then load.
  - all: [env.library-not-found where text !~ torch_extensions/|Permission.denied, container.apptainer]
    none: [env.optional-library where library == $library-not-found.library]
    confidence: medium
    title: The shared library {library|that the program needs} is missing inside the container, or is not on its search path
    cause: >-
      A container sees its own libraries, not the host's or those of loaded modules. Install the library in the image, or
      bind its folder and add it to LD_LIBRARY_PATH inside.
  - all: [env.library-not-found where text !~ torch_extensions/|Permission.denied, setting where name == executable and source == submit]
    none: [env.optional-library where library == $library-not-found.library]
    confidence: medium
    cause: >-
      HTCondor transfers the executable but not its libraries, and by default does not pass on your LD_LIBRARY_PATH.
      The library is not installed on the execute node, or is missing from the job's library path.
  - all: ['env.library-not-found where text ~ shared.object.file:.Permission.denied']
    confidence: high
    title: You have no permission to read the shared library {library|that the program needs}
    cause: The file, or a folder above it, is closed to your user. It often lies in another person's home or belongs to a group that you are not in.
  - all: ['env.library-not-found where library ~ ^lib(ssl|crypto|icu\w+|tinfo|ncursesw?|readline|ffi|nsl|png1\d|gsl|hwloc|slurm)\.so\.\d|^libpng12']
    none: [env.optional-library where library == $library-not-found.library]
    confidence: medium
    title: The shared library {library|that the program needs} is missing, or is installed only in another version
    cause: >-
      The program was built against that exact version, on another system or before an upgrade, and must be rebuilt or
      reinstalled here. If a module or conda environment has the version, it is not loaded, so it is not on
      LD_LIBRARY_PATH.
  - all: ['env.library-not-found where library ~ ^lib(python\d|R\.so)']
    none: [env.optional-library where library == $library-not-found.library]
    confidence: medium
    title: The interpreter's own library {library|(libpython or libR)} is not on the loader's search path
    cause: >-
      This Python or R, or a virtual environment made from it, comes from a module or private prefix. That module is not
      loaded in the job, so its lib folder is missing from LD_LIBRARY_PATH.
  - all: [env.library-not-found where text !~ torch_extensions/]
    none: [env.optional-library where library == $library-not-found.library]
    confidence: medium
  - all: [jni]
    confidence: high
    title: Java cannot find the native library {library|that it loads} on java.library.path
    cause: >-
      The folder of lib{library|NAME}.so is missing from LD_LIBRARY_PATH and -Djava.library.path, or the library's Java
      bindings were not built.
  - all: [env.r-load-failed]
    none: [env.library-not-found, env.undefined-symbol, env.symbol-version-missing, r-reason]
    confidence: low
    title: R cannot load a package's compiled code, usually because a library that it needs is not found
    cause: The modules that were loaded when the package was installed are not loaded now. R's next line names the reason.
explains: [job/java-exception, env.r-load-failed, job.python-exception, build/r-install-failed]
checks:
  - text: List what is missing, from inside the job.
    command: ldd PROGRAM | grep 'not found'
fixes:
  - text: Load the modules that the program was built with, or add the library's folder.
    command: export LD_LIBRARY_PATH=/PATH/TO/lib:$LD_LIBRARY_PATH
    who: user
  - text: If that version is gone, rebuild the program, recording the folder in it.
    command: LDFLAGS=-Wl,-rpath,/PATH/TO/lib
    who: user
  - text: Without a shared file system, transfer the library with the job, link statically or use a container.
    who: user
  - text: If it is a system library that only the login node has, add its package to the compute nodes.
    who: admin
  - text: If permission is denied, find the closed folder and have its owner open it.
    command: namei -l /PATH/TO/LIBRARY
    who: user
  - text: In a container, install it in the image, or bind its folder.
    command: apptainer exec --bind /PATH/TO/lib --env LD_LIBRARY_PATH=/PATH/TO/lib IMAGE PROGRAM
    who: user
sources:
  - run: glibc 2.36
  - run: OpenJDK 17
  - run: glibc 2.41 on Debian 13
verified: reproduced
examples:
  - |
    ./model: error while loading shared libraries: libgsl.so.27: cannot open shared object file: No such file or directory
  - |
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  - |
    Exception in thread "main" java.lang.UnsatisfiedLinkError: no gdalalljni in java.library.path: /usr/lib
  - |
    ./mesh: error while loading shared libraries: libmesh.so.1: cannot open shared object file: Permission denied
  - |
    samtools: error while loading shared libraries: libcrypto.so.1.0.0: cannot open shared object file: No such file or directory
  - |
    venv/bin/python: error while loading shared libraries: libpython3.10.so.1.0: cannot open shared object file: No such file or directory
  - |
    Error: package or namespace load failed for 'rjags'
  - files:
      job.sh: |
        #!/bin/bash
        #SBATCH -n 1
        module load metis
        module purge
        ./mesh
      slurm-52.out: |
        ./mesh: error while loading shared libraries: libmetis.so.5: cannot open shared object file: No such file or directory
  - files:
      mesh.sub: |
        executable = mesh
        transfer_input_files = libmetis.so.5
        queue
      mesh.err: |
        ./mesh: error while loading shared libraries: libmetis.so.5: cannot open shared object file: No such file or directory
  - files:
      job.sh: |
        #!/bin/bash
        #SBATCH -n 1
        apptainer exec base.sif ./mesh
      slurm-52.out: |
        ./mesh: error while loading shared libraries: libmetis.so.5: cannot open shared object file: No such file or directory
near_misses:
  - |
    W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory

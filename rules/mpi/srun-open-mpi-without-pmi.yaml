title: 'srun cannot start this Open MPI: they share no PMI or PMIx interface'
cause: >-
  The program was launched directly with srun, but Open MPI was built without Slurm's PMI support, and srun did not
  provide PMIx: --mpi=pmix was not given (MpiDefault is none or pmi2), or Slurm lacks that plugin.
likelihood: 5
symptoms:
  direct:
    - 'appears to have been direct launched using "srun"'
    - 'OMPI was not built with SLURM(?:"?s PMI)? support'
    - 'No PMIx server was reachable, but a PMI1/2 was detected'
  client:
    - 'OPAL ERROR: (?:Unreachable|Not initialized) in file \S*(?:pmix|ext)\w+_client\.c'
    - 'PMIx_Init failed for the following reason'
    - 'Open MPI requires access to a local PMIx server to execute'
  # The first number names the MPI job, so these are two jobs with a rank 0 each.
  singletons: 'reported by process \[(?P<world>\d+),0\] ... reported by process \[(?!(?P=world),)\d+,0\]'
  tasks: 'srun: error: \S+ tasks? \d'
  types: 'MPI (?:plugin )?types are\.\.\.'
  pmix-listed: '(?:MPI (?:plugin )?types are\.\.\.)(?:\s+(?:srun: )?\w+){0,12}?\s+(?:srun: )?pmix'
when:
  - all: [direct, types]
    none: [pmix-listed]
    confidence: high
    title: Slurm was built without PMIx, which this Open MPI needs to be started by srun
    cause: The pmix plugin is missing from `srun --mpi=list`, and Open MPI was built without support for Slurm's older PMI-2, so they have no interface in common.
  - all: [direct]
    confidence: high
  - all: [mpi.invalid-rank, singletons, tasks]
    confidence: high
    title: srun gave Open MPI no PMIx, so each task ran alone as rank 0 of 1
    cause: >-
      Without --mpi=pmix, Open MPI 5 starts every task as an MPI job of its own. The first message to another rank then
      fails, because there is none.
  - all: [client]
    confidence: medium
explains: [client, mpi/launcher-library-mismatch, mpi/invalid-rank]
checks:
  - text: Compare what each side offers.
    command: srun --mpi=list; ompi_info | grep -i pmi
fixes:
  - text: If pmix is listed, ask for it. Otherwise use mpirun inside the job.
    command: srun --mpi=pmix ./PROGRAM
    who: user
  - text: In a shell opened by `srun --pty`, start even a single process with mpirun -np 1.
    who: user
  - text: Build Slurm --with-pmix and set MpiDefault=pmix, or build Open MPI 4 or older --with-slurm --with-pmi for --mpi=pmi2.
    who: admin
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/mca/ess/base/help-ess-base.txt
  - source: https://github.com/open-mpi/ompi/blob/ca64c52a8227/ompi/runtime/help-mpi-runtime.txt
  - run: Open MPI 4.1.4 on Debian 12
  - run: Open MPI 5.0.7 with Slurm 24.11 on Debian 13
verified: reproduced
examples:
  - |
    [cn01:00148] OPAL ERROR: Unreachable in file ext3x_client.c at line 112
    The application appears to have been direct launched using "srun",
    but OMPI was not built with SLURM's PMI support and therefore cannot
    execute.
  - |
    The application appears to have been direct launched using "srun",
    $ srun --mpi=list
    MPI plugin types are...
            none
            pmi2
  - |
    [cn01:00000] *** reported by process [2210398208,0]
    [cn01:00000] *** MPI_ERR_RANK: invalid rank
    [cn01:00000] *** reported by process [917831680,0]
    [cn01:00000] *** MPI_ERR_RANK: invalid rank
    srun: error: cn01: tasks 0-1: Exited with exit code 6
near_misses:
  - |
    [cn01:00000] *** reported by process [2210398208,0]
    [cn01:00000] *** MPI_ERR_RANK: invalid rank
    [cn01:00000] *** reported by process [2210398208,1]
    [cn01:00000] *** MPI_ERR_RANK: invalid rank
    srun: error: cn01: tasks 0-1: Exited with exit code 6
  - |
    srun --mpi=pmix ./ring

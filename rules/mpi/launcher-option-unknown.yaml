title: 'This mpirun does not know the option {option|given}: it belongs to another MPI or release'
cause: >-
  The command line was written for a different MPI implementation or version than the mpirun first in PATH. Open MPI's
  options (--oversubscribe, --allow-run-as-root, --mca) and those of MPICH or Intel MPI (-ppn, -genv, -f) are not
  interchangeable.
symptoms:
  unknown:
    - '(?:match_arg|mpiexec@).{0,120}?unrecognized argument (?P<option>\S+)'
    - '(?:mpirun|mpiexec|orterun|prterun)[\w.]*: Error: unknown option "(?P<option>[^\s"]+)"'
    - 'An unrecognized option was included on the \S+ command line'
when:
  - all: [unknown]
    confidence: high
checks:
  - text: See which MPI this is.
    command: type -a mpirun mpiexec; mpirun --version
fixes:
  - text: Load the MPI that the program was built with, so that its mpirun comes first. Conda environments often bring their own.
    who: user
  - text: 'Or translate the option: -ppn N is --map-by ppr:N:node, and -genv A B is -x A=B. Hydra needs neither --oversubscribe nor --allow-run-as-root.'
    who: user
  - text: 'For hosts, Open MPI wants --host and --hostfile where Hydra has -hosts and -f. It reports -hosts as the unknown option -o.'
    who: user
sources:
  - source: https://github.com/pmodels/mpich/blob/fba49d670a7c/src/pm/hydra/lib/utils/args.c
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/opal/util/cmd_line.c
  - docs: https://github.com/openpmix/prrte/blob/b68a0acb32cf/src/docs/show-help-files/help-cli.rst
  - run: Open MPI 4.1.4 on Debian 12
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    [mpiexec@ws1] match_arg (utils/args/args.c:163): unrecognized argument oversubscribe
    [mpiexec@ws1] HYDU_parse_array (utils/args/args.c:178): argument matching returned error
  - |
    mpirun: Error: unknown option "-ppn"
near_misses:
  - |
    train.py: error: unrecognized arguments: --ppn

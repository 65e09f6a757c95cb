title: Open MPI ignored {value|an entry} in its list of TCP interfaces
cause: >-
  btl_tcp_if_include, oob_tcp_if_include or their _exclude form names an interface or subnet that this node does not
  have, or is not written as a name or in CIDR form.
severity: warning
survivable: true
symptoms:
  invalid: 'An invalid value was given for (?:btl|oob)_tcp_if_(?:in|ex)clude(?: ... Value: (?P<value>\S+))?'
when:
  - all: [invalid]
    confidence: high
explains: [mpi.unreachable, mpi.init-failed, mpi/rank-failed]
checks:
  - text: List the addresses on the node named.
    command: ip -brief address
fixes:
  - text: Name an interface or subnet that every node has.
    command: mpirun --mca btl_tcp_if_include 10.1.0.0/16 ...
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/opal/mca/btl/tcp/help-mpi-btl-tcp.txt
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/mca/oob/tcp/help-oob-tcp.txt
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    WARNING: An invalid value was given for btl_tcp_if_include.  This
    value will be ignored.

      Local host: cn01
      Value:      10.1.0.0
near_misses:
  - |
    export OMPI_MCA_btl_tcp_if_include=eth0

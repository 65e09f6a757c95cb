title: A makefile's command is indented with spaces instead of a tab
cause: make requires a tab before each recipe line, and line {line|named} is neither that nor a rule or an assignment.
symptoms:
  separator:
    - '(?::(?P<line>\d+): )?\*\*\* missing separator'
when:
  - all: [separator]
    confidence: medium
checks:
  - text: Show the line, in the file that the message names. A tab appears as ^I.
    command: sed -n {line|LINE}p Makefile | cat -A
fixes:
  - text: Replace the leading spaces on that line by one tab.
    who: user
sources:
  - run: GNU Make 4.3
  - run: GNU Make 4.4 on Debian 13
verified: reproduced
examples:
  - |
    Makefile:12: *** missing separator (did you mean TAB instead of 8 spaces?).  Stop.
near_misses:
  - |
    make: Nothing to be done for 'all'.

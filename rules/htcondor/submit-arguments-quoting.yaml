title: The quoting of the arguments line in the submit file is wrong
cause: >-
  HTCondor does not quote as a shell does. Enclose the whole list in double quotes, put single quotes round an argument
  with spaces, and double any literal quote.
symptoms:
  bad: 'Found illegal unescaped double-quote|Unexpected characters following double-quote|Unbalanced quote starting here|The full arguments you specified were'
  environment: 'The environment you specified was'
when:
  - all: [bad]
    none: [environment]
    confidence: high
checks:
  - text: See how HTCondor reads the line.
    command: condor_submit -dry-run /dev/stdout SUBMIT_FILE | grep '^Arg'
fixes:
  - text: Use the new syntax.
    command: arguments = "--title 'two words' --json '[""a""]'"
    who: user
  - text: For pipes, redirections or intricate quoting, put the command in a wrapper script.
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/submit_utils.cpp
verified: reproduced
examples:
  - |
    Submitting job(s)ERROR: Found illegal unescaped double-quote: "two words"
    The full arguments you specified were: --title "two words"
near_misses:
  - |
    Submitting job(s)ERROR: Unbalanced quote starting here: 'b
    The environment you specified was: '"A='b"'

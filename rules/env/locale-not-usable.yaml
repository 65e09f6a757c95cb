title: The job's locale is not installed on the node, or is plain ASCII
cause: >-
  LANG or LC_ALL is unset, or names a locale that the node lacks, often forwarded by ssh from a laptop. The program
  fails on setting it, or on the first non-ASCII character.
symptoms:
  locale:
    - 'locale\.Error: unsupported locale setting'
    - 'locale::facet::_S_create_c_locale name not valid'
    - 'Click will abort further execution because Python (?:3 )?was configured to use ASCII'
  ascii:
    - 'Unicode(?:En|De)codeError: "ascii" codec can"t'
when:
  - all: [locale]
    confidence: high
  - all: [ascii]
    confidence: medium
explains: [job.python-exception]
checks:
  - text: Compare what is asked for with what the node has.
    command: locale; locale -a
fixes:
  - text: Set an installed UTF-8 locale in the job.
    command: 'export LC_ALL=C.UTF-8    # or en_US.UTF-8'
    who: user
  - text: For Python's text handling alone, force UTF-8.
    command: export PYTHONUTF8=1
    who: user
sources:
  - run: Python 2.7 to 3.12
  - run: libstdc++ 12
  - run: Click 7.1.2
  - run: Python 3.13 on Debian 13
verified: reproduced
examples:
  - |
    locale.Error: unsupported locale setting
  - |
    UnicodeEncodeError: 'ascii' codec can't encode character '\xe9' in position 3: ordinal not in range(128)
  - |
    RuntimeError: Click will abort further execution because Python 3 was configured to use ASCII as encoding for the environment.
near_misses:
  - |
    perl: warning: Setting locale failed.

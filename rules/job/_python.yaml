symptoms:
  python-exception:
    about: the last line of a Python traceback
    match:
      - '(?<![\w.$/<-])(?<!except )(?<!raise )(?!java[x.]|org\.|com\.|scala\.|std::)(?:[a-z_][\w.]*\.)?(?-i:\w{1,2000}Error(?=[A-Z]))?(?P<type>(?-i:(?:[A-Z]\w*?)?(?:[a-zA-Z]Error|Exception)))(?:(?:: )+(?P<message>\S[^\n\v]{0,199})|$)(?=\s+(?P<handled>During handling|The above exception)|)'
  python-traceback:
    - 'Traceback \(most recent call last\)'
    - 'File "[^"\n]+", line \d+, in \S'
  python-own-frame:
    about: the last frame of a traceback that is outside installed packages
    match: 'File "(?P<script>(?![^"\n]*(?:-packages/|/lib(?:64)?/python|<frozen|/bin/(?:torchrun|accelerate|deepspeed)))[^"\n]+)", line (?P<line>\d+), in (?P<function>\S+)(?!(?:(?!Error\b|Exception\b|Traceback \()[\s\S]){0,4000}?File "(?![^"\n]*(?:-packages/|/lib(?:64)?/python|<frozen|/bin/(?:torchrun|accelerate|deepspeed))))(?: ... )??'
  python-ignored:
    about: a traceback that Python printed and went on from
    match:
      - '(?:Exception ignored (?:in|on|while)|Error processing line \d+ of \S+\.pth|--- Logging error ---|Error in atexit\._run_exitfuncs) ... (?<![\w.])(?:[a-z_][\w.]*\.)?(?P<type>(?-i:[A-Z]\w*(?:Error|Exception)))(?:: (?P<message>\S[^\n\v]{0,199})|$)'

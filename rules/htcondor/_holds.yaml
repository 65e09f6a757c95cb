# Hold reasons that several rules tell apart by errno or by path.
symptoms:
  hold-code:
    about: the job's HoldReasonCode and HoldReasonSubCode
    match:
      - '\bCode (?P<code>\d+),? Subcode (?P<subcode>-?\d+)'
      - '(?<!Last)HoldReasonCode"? ?[=:] ?(?P<code>\d+)(?:,? "?HoldReasonSubCode"? ?[=:] ?(?P<subcode>-?\d+))?'
      - '"HoldReasonCode"><i>(?P<code>\d+)<'
      - 'going into Hold state \(code (?P<code>\d+),(?P<subcode>-?\d+)\)'
  # Codes 6 to 13 have several causes each, so they count only when no reason comes with them.
  hold-text:
    - 'Failed to (?:execute|open) "|Transfer (?:in|out)put files failure|failed to (?:send|receive) file\(s\)|FILETRANSFER:1:'
  exec-failed:
    - 'Failed to execute "(?P<path>[^"]{1,400})"(?: with arguments (?s:.){0,900}?)?: ?\(errno=(?P<errno>\d+)'
    - 'Failed to execute "(?P<path>[^"]{1,400})"(?: with arguments .{0,900}?)?: (?:(?P<missing>No such file)|(?P<denied>Permission denied)|(?P<format>Exec format error))'
    - 'Create_Process\((?P<path>[^)\s]+)\): child failed with errno (?P<errno>\d+)'
  bad-interpreter: 'invalid interpreter \((?P<interpreter>[^)]*?)\s?\) specified on first line'
  read-failed:
    - '(?:error reading from|reading from file) (?P<path>(?s:.){1,400}?): ?\(errno (?P<errno>\d+)\)'
  write-failed:
    - '(?:failed to write to file|writing to file) (?P<path>(?s:.){1,400}?): ?\(errno (?P<errno>\d+)\)'
    - '(?:SHADOW|STARTER|TOOL|SCHEDD) at \S+ failed to create (?:output )?directory \(?(?P<path>[^\s)]+)\)?: .{1,40}?\(errno (?P<errno>\d+)\)'
  sending-output:
    - 'Transfer output files failure|STARTER (?:at \S+ )?failed to send file'
  sending-input:
    - 'Transfer input files failure|(?:SHADOW|TOOL|SUBMIT) (?:at \S+ )?failed to send file'
  stdio-failed: 'Failed to open "(?P<path>[^"]{1,400})" as standard (?P<stream>input|output|error): .{1,40}?\(errno (?P<errno>\d+)\)'
  submit-cannot-open: 'Can"t open "(?P<path>[^"\n]+)" with flags (?P<flags>0\d*) \((?P<reason>[^)]+)\)'
  plugin-failed:
    - 'FILETRANSFER:1:non-zero exit ?\(\d+\) from|Pelican Client Error'
    - 'files failure at .{1,200}?using protocol (?P<protocol>[\w+]+)'
    - '\( URL file = (?P<url>\S+) \)'
  policy-fired:
    - '(?:job attribute|system macro) (?P<policy>\w+) expression "(?P<expression>(?s:.){1,1400}?)" evaluated to (?P<result>TRUE|FALSE|UNDEFINED)'
  singularity-test-failed: 'Singularity test failed'
  docker-failed: 'Error running docker job|Cannot start container'
  proposed-request:
    about: the amount that `--job` proposes, in the unit of the job's attribute
    match: 'as a job attribute, that is (?P<attribute>Request\w+) (?P<number>\d+)'

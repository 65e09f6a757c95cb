# How shells, launchers and runtimes report a process's end. Translations are from glibc's message catalogues.
symptoms:
  signal:
    about: a process ended on the signal with this number
    match:
      - '\b(?:exited on|killed by|terminated by|terminated with|exited with|died from|died due to|stopped by) signal:? (?P<number>\d+)\b'
      - '\bAbnormal termination \(signal (?P<number>\d+)\)'
      - 'Exited with signal termination: (?P<number>\d+)'
      - '\bdied with <Signals\.\w+: (?P<number>\d+)>'
      - '\b(?:exitcode|returncode|exit code|return code|exit status) ?[:=]? ?-(?P<number>[2-9]|1[15]|2[45])\b(?!\.\d)'
      - 'Signal (?P<number>\d+) \(SIG[A-Z]+\) received by PID'
      - '\bcaught signal (?:number )?(?P<number>4|7|8|11)\b'
      - 'EXIT STRING: [\w -]+\(signal (?P<number>\d+)\)'
      - '\bExitCode=0:(?P<number>[46-9]|11)\b'
      - '(?-i:\bExitSignal = )(?P<number>[1-9]\d*)$'
      - '\bWTERMSIG (?P<number>\d+)'
  status:
    about: a process ended with this non-zero exit status
    match:
      - '\bNormal termination \(return value (?P<code>[1-9]\d*)\)'
      - '\b(?:exited|failed|terminated|finished|ended) with (?:an error |non-zero |error )?(?:exit|return) (?:code|status):? \(?(?P<code>[1-9]\d{0,2})\b'
      - 'returned non-zero exit status (?P<code>[1-9]\d*)'
      - '\bExitCode=(?P<code>[1-9]\d*):0\b'
      - '(?<![^\n])(?-i:ExitCode = )(?P<code>[1-9]\d*)$'
      - 'Command exit status:\s+(?P<code>[1-9]\d*)'
      - '\b(?:exit code|exit status|exitcode|exit_status) ?[:=]? ?(?P<code>13[24-79]|143|15[23])\b(?!\.\d)'
  sigkill:
    - 'slurm_script: .{1,16}?\d+ (?:Убито|已杀死|強制終了|죽었음)'
    - '(?:line|Zeile|línea|ligne|riga|linha) \d+ ?: +(?P<pid>\d+) (?-i:Killed|Getötet|Terminado \(killed\)|Processus arrêté|Ucciso|Morto)(?: (?P<program>[^\s(]+))?'
    - '(?=[KGPU])(?:(?<![\w,:=(/.-])(?<![\w,:)] )|(?<=[\n\x0b])|(?<=it/s\])|(?<=s/it\]))(?-i:Killed|Getötet|Processus arrêté|Ucciso)$'
    - '\btasks? [\d,-]+: Killed'
    - '\(Killed\)|\bdied with <Signals\.SIGKILL|terminated with signal SIGKILL|SIGKILL\(-9\)'
  sigsegv:
    - 'slurm_script: .{1,16}?\d+ (?:Ошибка сегментирования|段错误|세그멘테이션 오류)'
    - '(?<![(\w/.-])(?:Segmentation fault|Speicherzugriffsfehler|Violación de segmento|Erreur de segmentation|Errore di segmentazione|Falha de segmentação|Naruszenie ochrony pamięci|Segmentatiefout)(?![\w.]\w|s\b| (?:may|might|can|could|will|handl))'
    - '(?:signal:? \d+ |SIGSEGV )\(Segmentation fault'
    - 'SIGSEGV, segmentation fault occurred|\*\*\* caught segfault \*\*\*|\*\*\* Break \*\*\* segmentation violation|Segmentation violation detected|SEGV: Segmentation Violation'
    - '(?:received signal|with signal|Signals\.) ?SIGSEGV|SIGSEGV \(0xb\) at pc=|SIGSEGV\(-11\)|SIGSEGV: segmentation violation'
    - '(?<![\w.+-])(?P<program>[\w.+-]{1,40})\[\d+\]: segfault at [0-9a-f]+ ip'
    - 'Signal code: Address not mapped|cause "memory not mapped"'
  sigbus:
    - '(?<![(\w/.-])(?<!PCIe )(?<!PCI )(?-i:Bus error|Bus-Zugriffsfehler|Error del bus|Erreur du bus|Errore di bus|Erro no barramento)(?![\w.]\w|s)'
    - '(?:signal:? \d+ |SIGBUS )\(Bus error|\*\*\* caught bus error|\*\*\* Break \*\*\* bus error'
    - '(?:received signal|with signal|Signals\.) ?SIGBUS|SIGBUS \(0x7\) at pc=|forrtl: severe \(\d+\): SIGBUS'
    - 'Signal code: Non-existant physical address|cause "non-existent physical address"'
  sigabrt:
    - '(?-i:Aborted|Abgebrochen|Abortado|Abandon|Annullato) \((?:core dumped|Speicherabzug geschrieben|`core` generado|core dump creato|imagem do núcleo gravada)\)'
    - '(?:line|Zeile|línea|ligne|riga|linha) \d+ ?: +\d+ (?-i:Aborted|Abgebrochen|Abortado|Abandon|Annullato)\b'
    - '\btasks? [\d,-]+: Aborted|Signal: Aborted \(6\)|Fatal Python error: Aborted|forrtl: error \(\d+\): Abort trap signal'
    - '(?:received signal|with signal|Signals\.) ?SIGABRT'
  sigill:
    - '(?<![(\w/.-])(?<!an )(?-i:Illegal instruction|Ungültiger Maschinenbefehl|Instrucción ilegal|Instruction non permise|Istruzione non consentita|Instrução ilegal|Ongeldige instructie)(?![\w.]\w|s| was)'
    - '(?:signal:? \d+ |SIGILL )\(Illegal instruction|\*\*\* caught illegal operation|\*\*\* Break \*\*\* illegal instruction'
    - '(?:received signal|with signal|Signals\.) ?SIGILL|SIGILL \(0x4\) at pc=|Program Exception - illegal instruction|trap invalid opcode ip:'
    - 'Signal code: Illegal op(?:erand|code)|cause "illegal op(?:erand|code)"'
  sigfpe:
    - '(?<![(\w/.-])(?-i:Floating point exception|Gleitkomma-Ausnahme|Excepción de coma flotante|Exception en point flottant|Eccezione in virgola mobile)(?!s| trapping| handl)'
    - '(?:received signal|with signal|Signals\.) ?SIGFPE|signal:? \d+ \(Floating.point exception'
    - 'forrtl: (?:error|severe) \(\d+\): (?:floating (?:invalid|overflow|divide by zero|point exception)|integer divide by zero)'
    - 'Signal code: Integer divide-by-zero'
  sigterm:
    - '\btasks? [\d,-]+: Terminated'
    - 'line \d+: +\d+ (?-i:Terminated)\b'
    - 'process killed \(SIGTERM\)|Process \d+ got signal: 15\b|Received (?:Signals\.SIGTERM|15) death signal|Caught signal number 15 Terminate'
  step-torn-down:
    about: Slurm ended the rest of a step or job
    match:
      - 'Job step aborted(?:: Waiting up to \d+ seconds)?'
      - 'Force Terminated (?:job|StepId)|srun: Terminating (?:job step|StepId)'
      - '\*\*\* STEP [\d.]+ KILLED AT \S+ WITH SIGNAL \d+'
      - 'Timed out waiting for job step to complete'
      - '\*\*\* STEP [\d._+]+ (?:ON \S+ )?(?:CANCELLED AT \S+ (?:DUE to SIGNAL \w+ |DUE TO TASK FAILURE )?\*\*\*|FAILED \(non-zero exit code)'

"""Run commands on a machine, and diagnose what they print as a user would paste it."""


def failure(machine, script, **how):
    return machine.diagnose(text=machine.fail(script, **how))


def success(machine, script, prints="", **how):
    output = machine.run(script, **how)
    assert prints in output, output
    return machine.diagnose(text=output)

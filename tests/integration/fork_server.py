"""Runs in the sidecar's environment: loads it once, and forks a `home-copilot` for each line of input."""

import json
import os
import signal
import sys
from pathlib import Path

import copilot_core.cli.commands
from copilot_core.ha_requests import LIMIT_SECONDS
from copilot_core.parsing.reading import language_of

LIMIT_SECONDS["send_waiting"] = 60  # A busy machine must not change a result.
language_of("", "en")  # Spells out the phrases, which would take each fork half a second.


def become(command, env, log):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.chdir(Path(log).parent)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = command
    sys.exit(copilot_core.cli.main())


signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Leaves no zombies, which would seem to be running.
for line in sys.stdin.buffer:
    if pid := os.fork():
        print(pid, flush=True)
    else:
        become(**json.loads(line))

"""A grader in a process of its own, for tests that change its user or kill it."""

import json
import signal
import sys
from dataclasses import asdict
from pathlib import Path

from autograder.sandbox import Limits, Sandbox, SandboxFault, sandbox
from tests.sandbox.jobs import ENTRY

signal.signal(signal.SIGINT, signal.default_int_handler)
kind, secrets, jobs = json.load(sys.stdin)
sandbox.CAN_FORK = kind != "spawned"
isolation = "none" if kind == "spawned" else kind
try:
    with Sandbox(ENTRY, preload=[], secrets=list(map(Path, secrets)), isolation=isolation) as box:
        print(json.dumps([asdict(box.run(job, Limits(60), {"in/a.txt": b"a"})) for job in jobs]))
except SandboxFault as fault:
    print(json.dumps(str(fault)))

"""Start a Python that finds the grader's packages and inherits nothing else from it."""

import json
import os
import site
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import platformdirs

from autograder.sandbox.child import homes
from autograder.sandbox.terms import Setup

_NEEDED_TO_START = ("LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT", "WINDIR")
_THREAD_POOLS = ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "NUMEXPR_NUM", "VECLIB_MAXIMUM")


def launch(module: str, setup: Setup, **streams: Any) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, json.dumps(asdict(setup))],
        cwd=setup.folder,
        env=_environment(setup.folder),
        start_new_session=True,  # Ctrl-C goes to the grader alone, which then tidies up
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
        **streams,
    )


def _environment(folder: str) -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ},
        **{f"{pool}_THREADS": "1" for pool in _THREAD_POOLS},
        **homes(folder),
        "PATH": os.defpath,
        "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
        "MALLOC_ARENA_MAX": "1",  # or every thread would reserve 64 MB of the memory limit
        "MPLBACKEND": "Agg",
        # Keeps the font list between starts, and keeps the instructor's matplotlibrc out.
        "MPLCONFIGDIR": str(platformdirs.user_cache_path("autograder") / "matplotlib"),
    }

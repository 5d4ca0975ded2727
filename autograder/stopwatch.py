"""A limit on CPU time that works alike on Windows, macOS and Linux.

One watcher thread raises OutOfTime in whichever thread has overrun. Python delivers it between
instructions, so a single long call into compiled code is stopped only when it returns.
"""

import ctypes
import operator
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import compress
from queue import SimpleQueue
from typing import Any, NamedTuple, cast

TICK = 0.02  # seconds between looks at the clock


class OutOfTime(BaseException):
    """The CPU time is used up. Not an Exception, so that `except Exception` lets it through."""

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        # A loop round a bare `except:` spends nearly all its time inside the `try`. Raising again
        # the moment the handler drops this exception is what lands outside it.
        if block := _overdue.get(threading.get_ident()):
            self._when_dropped = weakref.ref(self, partial(next, _interruption(block)))


def cpu_limit(seconds: float) -> AbstractContextManager[None]:
    """For a `with` statement: raise OutOfTime once the process has used `seconds` inside it."""
    return cast(AbstractContextManager[None], _Limit(seconds))


class _Block(NamedTuple):
    is_open: Callable[[], object]
    thread: int
    deadline: float


class _Limit:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds

    def __enter__(self) -> None:
        pass

    @property
    def __exit__(self) -> Callable[..., None]:
        # Code that marked the block as ended could itself be interrupted. But `with` fetches this
        # object on entry and drops it on leaving, so its lifetime is exactly the block's.
        leave = partial(_leave)
        deadline = time.process_time() + self.seconds
        _running_watcher().inbox.put(_Block(weakref.ref(leave), threading.get_ident(), deadline))
        return leave


def _leave(*_exception: object) -> None:
    """Entering any Python function delivers an interruption that is still on its way."""


def _interruption(block: _Block) -> Iterator[Any]:
    """Advancing this interrupts the block if it is open, in one step that no thread can split."""
    thread = compress([ctypes.c_ulong(block.thread)], map(operator.call, [block.is_open]))
    return map(ctypes.pythonapi.PyThreadState_SetAsyncExc, thread, [ctypes.py_object(OutOfTime)])


class _Watcher(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="cpu_limit", daemon=True)
        self.inbox: SimpleQueue[_Block] = SimpleQueue()

    def run(self) -> None:
        blocks: list[_Block] = []
        while True:
            blocks = blocks or [self.inbox.get()]
            time.sleep(TICK)
            blocks += [self.inbox.get() for _ in range(self.inbox.qsize())]
            alive = map(operator.call, [block.is_open for block in blocks])
            blocks = list(compress(blocks, alive))
            for block in reversed(blocks):  # the outermost has the last word
                if time.process_time() >= block.deadline:
                    _overdue[block.thread] = block
                    next(_interruption(block), None)


_overdue: dict[int, _Block] = {}
_watcher = _Watcher()


def _running_watcher() -> _Watcher:
    global _watcher
    if (watcher := _watcher).is_alive():
        return watcher
    watcher = _watcher = _Watcher()  # on first use, and again in a forked child
    watcher.start()
    return watcher

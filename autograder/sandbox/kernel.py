"""The Linux calls that Python's standard library lacks."""

import ctypes
import errno
import os
import signal

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_NO_NEW_PRIVS = 38
SECCOMP_FILTER = 2
_CAPABILITY_VERSION = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)
_libc.prctl.argtypes = (ctypes.c_int, *[ctypes.c_ulong] * 4)
_capset = _libc.capset
_CapabilityHeader, _CapabilitySets = ctypes.c_uint32 * 2, ctypes.c_uint32 * 6


def prctl(option: int, first: int, second: int = 0) -> None:
    _check(_libc.prctl(option, first, second, 0, 0))


def drop_capabilities() -> None:
    _check(_capset(_CapabilityHeader(_CAPABILITY_VERSION, 0), _CapabilitySets()))
    prctl(PR_SET_NO_NEW_PRIVS, 1)


def die_with(parent: int) -> None:
    prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)


def missing_feature() -> str | None:
    """What this kernel or system lacks that confinement needs."""
    try:
        import landlock

        ctypes.set_errno(0)  # landlock takes any earlier error for its own
        landlock.landlock_abi_version()
    except (ImportError, OSError, ValueError):
        return "Landlock is not available (it needs Linux 5.13 or later, and to be switched on)"
    return missing_seccomp()


def missing_seccomp() -> str | None:
    try:
        import pyseccomp  # noqa: F401
    except (ImportError, OSError, RuntimeError):
        return "the libseccomp library is not installed"
    _libc.prctl(PR_SET_SECCOMP, SECCOMP_FILTER, 0, 0, 0)  # loads nothing: there is no filter
    if ctypes.get_errno() != errno.EFAULT:
        return "this kernel has no seccomp filters"
    return None


def _check(result: int) -> None:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))

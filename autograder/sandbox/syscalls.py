"""The seccomp allow-list: compiled once in the server, loaded by each child."""

import ctypes
import errno
import fcntl
import os
import struct
import tempfile
import termios

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, NE, Arg

from autograder.sandbox.kernel import PR_SET_SECCOMP, SECCOMP_FILTER, prctl

_ALLOWED = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile
    close close_range dup dup2 dup3 pipe pipe2 ftruncate fsync fdatasync fadvise64
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise msync mbind
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack restart_syscall alarm setitimer getitimer pause
    poll ppoll select pselect6 nanosleep clock_nanosleep
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit getrandom uname sysinfo
    getpid getppid gettid getuid geteuid getgid getegid getgroups getresuid getresgid
"""
# Landlock does not govern these, and seccomp cannot see a path. They succeed and do nothing, so
# that shutil.copy works in scratch.
_IGNORED = "chmod fchmod fchmodat chown fchown lchown fchownat"
_UNSUPPORTED = "listxattr llistxattr flistxattr"  # shutil.copy2 accepts this answer
_FORBIDDEN = "socket socketpair fork vfork execve execveat"  # read better as PermissionError
_ANSWERS = {
    _ALLOWED: ALLOW,
    _IGNORED: ERRNO(0),
    _UNSUPPORTED: ERRNO(errno.ENOTSUP),
    _FORBIDDEN: ERRNO(errno.EPERM),
}

_CLONE_THREAD = 0x10000
_THREAD = _CLONE_THREAD | 0x400  # with CLONE_FILES, so that all its open files are on view
_OWN_PID = 0x7EADBEEF  # stands for the child's id until it is known


class _Program(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("code", ctypes.c_char_p)]


def compile_filter() -> bytes:
    # "Not implemented" makes libc fall back from new calls (clone3) to ones that can be inspected.
    rules = pyseccomp.SyscallFilter(ERRNO(errno.ENOSYS))
    for names, answer in _ANSWERS.items():
        for name in names.split():
            rules.add_rule(answer, name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
        rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    # Ignored too, except for "set to now": Path.touch takes that to mean that the file exists.
    rules.add_rule(ERRNO(0), "utimensat", Arg(2, NE, 0))
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _THREAD, _THREAD))
    rules.add_rule(ERRNO(errno.EPERM), "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, 0))
    rules.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0))
    for name in ("kill", "tgkill"):
        rules.add_rule(ALLOW, name, Arg(0, EQ, _OWN_PID))
    # No locks, and no F_SETOWN, which is a way to send signals.
    for command in ("DUPFD", "DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL"):
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, getattr(fcntl, f"F_{command}")))
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, request))
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def load_filter(compiled: bytes) -> None:
    code = compiled.replace(struct.pack("I", _OWN_PID), struct.pack("I", os.getpid()))
    program = _Program(len(code) // 8, code)
    prctl(PR_SET_SECCOMP, SECCOMP_FILTER, ctypes.addressof(program))

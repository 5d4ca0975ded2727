"""The entry that the tests run, whose job is the body of a generator, and some such jobs."""

import textwrap

ENTRY = "tests.sandbox.jobs:run"


def run(source):
    names = {}
    body = textwrap.indent(textwrap.dedent(source), "    ")
    exec(f"import os, sys, time\ndef program():\n{body}\n    yield from ()", names)
    yield from names["program"]()


def attempts(statements):
    """A job that runs each statement, and sends those that the system did not refuse."""
    return f"""
        import ctypes, fcntl, resource, shutil, signal, socket, subprocess
        for statement in {list(statements)!r}:
            try:
                exec(statement, globals() | locals())
            except OSError:
                continue
            yield statement
    """


EVERYDAY_FILE_WORK = """
    import pathlib, shutil, tempfile, threading
    assert os.getcwd() == os.path.expanduser("~") == tempfile.gettempdir()
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as nameless:
        nameless.write(b"x")
        shutil.copy("in/a.txt", folder)
        shutil.copytree(folder, "copy")
    shutil.move("copy/a.txt", "b.txt")
    open("in/a.txt", "w").close()
    thread = threading.Thread(target=pathlib.Path("c.txt").touch)
    thread.start()
    thread.join()
    yield sorted(os.listdir()), open("b.txt").read()
"""
EVERYDAY_RESULT = [[["b.txt", "c.txt", "copy", "in"], "a"]]

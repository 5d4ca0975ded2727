import gc
import threading
import time

import pytest

from autograder.stopwatch import OutOfTime, cpu_limit


def spin(seconds=60):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
    return "finished"


def test_a_loop_is_stopped_and_later_code_is_not():
    with pytest.raises(OutOfTime), cpu_limit(0.02):
        spin()
    assert spin(0.1) == "finished"


def test_waiting_is_free():
    with cpu_limit(0.1):
        time.sleep(0.2)
        result = spin(0)
    assert result == "finished"


def test_a_loop_round_a_bare_except_is_stopped():
    with pytest.raises(OutOfTime), cpu_limit(0.02):
        while True:
            try:  # noqa: SIM105
                spin()
            except:  # noqa: E722
                pass


def test_an_inner_limit_leaves_the_outer_block_running():
    with cpu_limit(60):
        with pytest.raises(OutOfTime), cpu_limit(0.01):
            spin()
        assert spin(0.06) == "finished"


def test_an_outer_limit_ends_an_inner_block():
    with pytest.raises(OutOfTime), cpu_limit(0.02), cpu_limit(600):
        spin()


def test_nothing_is_raised_after_blocks_that_end_as_time_runs_out(tmp_path, request):
    gc.disable()  # other libraries' collection hooks would report being interrupted
    request.addfinalizer(gc.enable)
    stopped = 0
    while stopped < 15:
        try:
            with cpu_limit(0):
                (tmp_path / "absent").open()  # lets the watcher in, then fails
        except OutOfTime:
            stopped += 1
        except FileNotFoundError:
            spin(0)
    assert spin(0.06) == "finished"


def test_only_the_calling_thread_is_interrupted():
    caught = []

    def work():
        try:
            with cpu_limit(0.02):
                spin()
        except OutOfTime:
            caught.append(True)

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    assert caught == [True]

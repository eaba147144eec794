"""Real processes, forked from one that has imported the app, and ways to kill them at a chosen moment."""

import multiprocessing
import os
import random
import signal
import sys
import threading
import traceback

WINDOWS = sys.platform == "win32"
"""It cannot fork, so each process takes seconds to import the app."""
MOMENTS = int(os.environ.get("CRASH_MOMENTS", "2" if WINDOWS else "10"))
_STORAGE_CALLS = {
    "execute",
    "executemany",
    "commit",
    "backup",
    "write",
    "fsync",
    "replace",
    "unlink",
    "mkdir",
}
_DECISIVE = {"commit", "backup", "replace"}
_FORKS = multiprocessing.get_context("spawn" if WINDOWS else "forkserver")
_LATE = ["alembic.command", "jsonschema", "krippendorff", "openpyxl", "scipy.stats", "sklearn.metrics"]
"""The app imports these only when it needs them, which every child would do afresh."""
if not WINDOWS:
    _FORKS.set_forkserver_preload(["pytest", *_LATE, "tests.crash.jobs", "tests.crash.evenings"])


def _run(pipe, job, arguments):
    try:
        job(pipe.send, *arguments)
    except BaseException:
        pipe.send(AssertionError(traceback.format_exc()))
        os._exit(1)
    os._exit(0)


def in_child(job, *arguments):
    """Runs `job(say, *arguments)`. Gives its exit code, and all that it said."""
    ours, theirs = _FORKS.Pipe(duplex=False)
    child, said = _FORKS.Process(target=_run, args=(theirs, job, arguments)), []
    child.start()
    theirs.close()
    try:
        while ours.poll(120):
            said.append(ours.recv())
            if isinstance(said[-1], AssertionError):
                raise said[-1]
        raise AssertionError("the child hangs")
    except (EOFError, BrokenPipeError):
        child.join()
        return child.exitcode, said
    finally:
        child.kill()
        child.join()
        ours.close()


def _watch(on_call):
    def profile(frame, event, function):
        if event == "c_call" and function.__name__ in _STORAGE_CALLS:
            pipe = frame.f_globals["__name__"].startswith("multiprocessing")
            if not pipe:
                on_call(function.__name__)

    threading.setprofile(profile)
    sys.setprofile(profile)


def _rehearse(say, job, arguments):
    calls = []
    _watch(calls.append)
    job(say, *arguments)
    say(calls.copy())


def rehearsal(job, *arguments):
    """Runs a job to its end, and gives the names of its calls to SQLite and the file system."""
    code, said = in_child(_rehearse, job, arguments)
    assert code == 0
    return said[-1]


def _die():
    os.kill(os.getpid(), 9)  # on Windows this is TerminateProcess, with that exit code


def _die_in(delay):
    """Wherever the process is by then: inside SQLite too."""
    if WINDOWS:
        threading.Timer(delay, _die).start()
    else:
        signal.setitimer(signal.ITIMER_REAL, delay)


def _doomed(say, job, arguments, call, delay):
    calls = iter(range(sys.maxsize))
    if not WINDOWS:  # only the main thread may
        signal.signal(signal.SIGALRM, signal.SIG_DFL)

    def count(name):
        if next(calls) == call:
            sys.setprofile(None)
            _die_in(delay)

    _watch(count)
    job(say, *arguments)
    _die()


def killed(seed, calls, job, *arguments):
    """Kills the job up to 3 ms into a seeded call: for even seeds, a commit, a copy or a rename."""
    dice = random.Random(seed)
    call = dice.choice([at for at, name in enumerate(calls) if seed % 2 or name in _DECISIVE])
    code, said = in_child(_doomed, job, arguments, call, 10 ** dice.uniform(-5, -2.5))
    assert code in ((9,) if WINDOWS else (-signal.SIGALRM, -signal.SIGKILL))
    return said

"""Starts the window's own program on damaged files, and ends it by signals. Argument: the program."""
import contextlib
import fcntl
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
import time

import pyatspi
from listener import hear, heard, keys, wait_for

SAMPLES = pathlib.Path(__file__).parents[2] / "formats"
STORED = {"settings.json": "settings-1.json", "statistics.json": "statistics-1.json", "run.json": "run-1.json",
          "maker.json": "maker-1.json", "current.alphametic": "work-1.alphametic", "previous.alphametic": "work-1.alphametic"}


def check(condition, what):
    if not condition:
        sys.exit(f"FAILED: {what}")


@contextlib.contextmanager
def user_folder():
    with tempfile.TemporaryDirectory() as home:
        folder = pathlib.Path(home) / "alphametic"
        folder.mkdir()
        yield folder


@contextlib.contextmanager
def running(folder, *arguments):
    heard.clear()
    places = {f"XDG_{kind}_HOME": str(folder.parent) for kind in ("DATA", "CONFIG", "STATE")}
    program = subprocess.Popen([sys.argv[1], *arguments], env=os.environ | places)
    try:
        wait_for("the window", lambda: program.poll() is not None or shows("^Alphametic$"))
        check(program.poll() is None, f"it ended at once, with status {program.poll()}")
        yield program
    finally:
        program.kill()
        program.wait()


def shows(title):
    return subprocess.run(["xdotool", "search", "--onlyvisible", "--name", title], capture_output=True).returncode == 0


def end(program, by):
    start = time.monotonic()
    program.send_signal(by)
    check(program.wait(10) == 0, f"{by.name} gave status {program.returncode}")
    return time.monotonic() - start


def notices(program):
    """Reads and dismisses each."""
    desktop = pyatspi.Registry.getDesktop(0)
    window = wait_for("its name", lambda: next((app for app in desktop if app and app.get_process_id() == program.pid), None))
    button = wait_for("a notice", lambda: pyatspi.findDescendant(window, lambda part: part.name == "Dismiss"))
    label = pyatspi.findDescendant(button.parent, lambda part: part.getRole() == pyatspi.ROLE_LABEL)
    texts = []
    while button.name == "Dismiss" and button.getState().contains(pyatspi.STATE_VISIBLE) and len(texts) < len(STORED):
        texts.append(label.name)
        button.queryAction().doAction(0)
        wait_for("the next notice", lambda: len(texts) == len(STORED) or label.name != texts[-1])
    return texts


def open_damaged(damage, message, stays):
    with user_folder() as folder:
        spoiled = {name: damage((SAMPLES / sample).read_bytes()) for name, sample in STORED.items()}
        for name, content in spoiled.items():
            (folder / name).write_bytes(content)
        with running(folder, "TO + GO = OUT") as program:
            said = notices(program)
            end(program, signal.SIGTERM)
        for name, content in spoiled.items():
            check(any(name in text and message in text for text in said), f"no word of {name} in {said}")
            check((folder / (name if stays else name + ".damaged-1")).read_bytes() == content, f"{name} was not kept")


def end_in_state(by, key=None, dialog=None, locked=False):
    with user_folder() as folder:
        lock = os.open(folder, os.O_RDONLY)
        if locked:
            fcntl.flock(lock, fcntl.LOCK_EX)
        with running(folder, "SEND + MORE = MONEY") as program:
            subprocess.run(["xdotool", "mousemove", "700", "45"], check=True)
            wait_for("the board", lambda: keys("e") or any(text.startswith("E, 0, open") for text in heard))
            keys("5", "Return")
            hear("You chose E = 5")
            if key:
                keys(key)
            if dialog:
                wait_for(dialog, lambda: shows(dialog))
            seconds = end(program, by)
        os.close(lock)
        check(any('"selected":5' in path.read_text() for path in folder.glob("work/*.alphametic")), "the last move was lost")
        print(f"{by.name}, {dialog or key or ('folder locked' if locked else 'idle')}: saved and ended in {seconds:.2f} s")


open_damaged(lambda sample: b"", "set aside", stays=False)
open_damaged(lambda sample: sample[: len(sample) // 2], "set aside", stays=False)
open_damaged(lambda sample: b'{"format": "other", "version": 1}', "set aside", stays=False)
open_damaged(lambda sample: sample.replace(b'"version": 1', b'"version": 99'), "newer version", stays=True)
end_in_state(signal.SIGTERM)
end_in_state(signal.SIGINT, "ctrl+p", "^Worksheet$")
end_in_state(signal.SIGHUP, "ctrl+s", "^Save work$")
end_in_state(signal.SIGTERM, "F10")
end_in_state(signal.SIGTERM, locked=True)

"""What the tests that run the window's own program share: AT-SPI to hear it, and xdotool to use it."""
import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait_for(what, condition):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        found = condition()
        if found:
            return found
        time.sleep(0.02)
    sys.exit(f"never heard {what}; heard: {heard[-8:]}")


def hear(pattern):
    """Waits for an announcement, or for a new name of what has the focus."""
    match = wait_for(pattern, lambda: next(filter(None, (re.search(pattern, text, re.DOTALL) for text in heard)), None))
    heard.clear()
    return match


def listen(event):
    try:
        if "announcement" in event.type:
            heard.append(str(event.any_data))
        elif event.source.getState().contains(pyatspi.STATE_FOCUSED):
            heard.append(event.source.name)
    except GLib.Error:  # Its program has ended.
        pass


def keys(*names):
    subprocess.run(["xdotool", "key", "--delay", "60", *names], check=True)


pyatspi.Registry.registerEventListener(listen, "object:announcement", "object:property-change:accessible-name", "object:state-changed:focused")

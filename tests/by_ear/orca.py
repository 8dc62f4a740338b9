"""Orca on a desktop of its own: keys go in as a keyboard's do, and speech comes out as text."""

import re
import subprocess
import time
from contextlib import ExitStack, contextmanager

from browser.harness.system import at_home, running, virtual_screen
from by_ear.programs import BUS_LAUNCHER

# Orca's own debug file is buffered, and holds far more than its speech.
CUSTOMIZATIONS = """
import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "a", buffering=1)
"""
SILENT = {
    "config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\n',
    ".libao": "default_driver=null\n",
    # The keys themselves are not what is being listened for.
    "data/orca/user-settings.conf": """{
        "general": {"enableKeyEcho": false}, "profiles": {"default": {"profile": ["Default", "default"]}},
        "pronunciations": {}, "keybindings": {}
    }""",
}
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)", re.MULTILINE)
# In seconds: a silence that ends an answer, and the longest wait for expected words.
SILENCE, PATIENCE = 0.7, 20
UNHURRIED = 1.0


class Listener:
    def __init__(self, environment, log):
        self.environment = environment
        self._log = log
        # Keys and utterances, in order.
        self.transcript = []

    def press(self, *keys, until=""):
        """All that is said in answer, which has to include `until`."""
        self.transcript.append(f"[{' '.join(keys)}]")
        subprocess.run(["xdotool", "key", "--delay", "150", *keys], env=self.environment, check=True)
        return self.hear(until)

    def hear(self, until=""):
        said, began = [], time.monotonic()
        last = began
        while time.monotonic() - last < SILENCE or not re.search(until, " ".join(said)):
            assert time.monotonic() - began < PATIENCE, f"Orca never said {until!r}, only {said}"
            time.sleep(0.05)
            if written := self._log.read():
                news = [
                    " ".join(text.replace("\u2060", "").split())
                    for text in SPEECH.findall(written)
                    if text.strip()
                ]
                self.transcript += [f"    {text}" for text in news]
                said, last = said + news, time.monotonic()
        return " ".join(said)

    def confirm(self, until):
        """Enter, on a button that ignores hasty presses. A real voice would take longer than this."""
        time.sleep(UNHURRIED)
        return self.press("Return", until=until)

    def reach(self, name, key="Tab", most=12):
        """Presses the key until Orca says `name`."""
        for _ in range(most):
            if re.search(name, said := self.press(key, until=".")):
                return said
        raise AssertionError(f"{most} presses of {key} do not reach {name!r}")


@contextmanager
def listening(home):
    log = home / "orca.log"
    files = SILENT | {log: "", "data/orca/orca-customizations.py": CUSTOMIZATIONS.format(log=str(log))}
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    with ExitStack() as stack:
        display = stack.enter_context(virtual_screen())
        # Orca runs on the system's Python, whatever else is on the PATH.
        own = {"DISPLAY": display, "XDG_RUNTIME_DIR": str(home), "PATH": "/usr/bin:/bin"}
        environment = at_home(home) | own

        def start(*command, stdout=subprocess.DEVNULL):
            return stack.enter_context(running(*command, env=environment, stdout=stdout))

        bus = start("dbus-daemon", "--session", "--nofork", "--print-address", stdout=subprocess.PIPE)
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        start("openbox")
        start(BUS_LAUNCHER, "--launch-immediately")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        # Orca attends to signals only between events, so it may never notice a request to end.
        stack.callback(start("orca").kill)
        listener = Listener(environment, stack.enter_context(log.open(errors="replace")))
        listener.hear("Screen reader on")
        yield listener

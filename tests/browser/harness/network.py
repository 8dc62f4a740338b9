"""A Wi-Fi of the tests' own: a network namespace for each device, and a switch that can lose packets.

Nothing joins it to the machine's network. Making it takes Linux, root and `ip`.
"""

import ctypes
import fcntl
import os
import select
import shutil
import struct
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from random import Random

CLONE_NEWNET = 0x40000000
TUNSETIFF, IFF_TAP, IFF_NO_PI = 0x400454CA, 0x2, 0x1000


@cache
def obstacle():
    """Why no such network can be made here, or None."""
    reason = "it needs Linux, `ip` and `nsenter`"
    if sys.platform == "linux" and shutil.which("ip") and shutil.which("nsenter"):
        try:
            with Network() as network:
                network.add_device()
            return None
        except (OSError, subprocess.CalledProcessError) as error:
            reason = f"no network namespace could be made, which takes root ({error})"
    return f"WebRTC is NOT TESTED: {reason}. See docs/developing.md."


def _libc(name, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _own_namespace():
    return open("/proc/thread-self/ns/net", "rb")


@contextmanager
def _way_back():
    with _own_namespace() as home:
        yield lambda: _libc("setns", home.fileno(), CLONE_NEWNET)


class Device:
    # Whether all its packets are dropped.
    is_cut = False

    def __init__(self, number, stack):
        with _way_back() as go_back:
            _libc("unshare", CLONE_NEWNET)
            try:
                self._namespace = stack.enter_context(_own_namespace())
                self.tap = os.open("/dev/net/tun", os.O_RDWR)
                stack.callback(os.close, self.tap)
                self._plug_in(number)
            finally:
                go_back()

    def _plug_in(self, number):
        # Chromium drops its downloads when an IPv6 address appears.
        with suppress(FileNotFoundError), open("/proc/sys/net/ipv6/conf/default/disable_ipv6", "w") as switch:
            switch.write("1")
        fcntl.ioctl(self.tap, TUNSETIFF, struct.pack("16sH22x", b"wlan0", IFF_TAP | IFF_NO_PI))
        # Browsers offer only the interface of the default route. No router answers there.
        commands = f"""link set lo up
            address add 192.168.77.{number}/24 dev wlan0
            link set wlan0 up
            route add default via 192.168.77.254"""
        subprocess.run(["ip", "-batch", "-"], input=commands + "\n", text=True, check=True)

    @contextmanager
    def entered(self):
        """This thread's new sockets, threads and processes belong to the device."""
        with _way_back() as go_back:
            _libc("setns", self._namespace.fileno(), CLONE_NEWNET)
            try:
                yield
            finally:
                go_back()

    def launcher(self, program, folder):
        """A script that runs the program on this device, whoever starts it."""
        script = folder / f"on-device-{self.tap}"
        namespace = f"/proc/{os.getpid()}/fd/{self._namespace.fileno()}"
        script.write_text(f'#!/bin/sh\nexec nsenter --net={namespace} "{program}" "$@"\n')
        script.chmod(0o755)
        return script


class Network(ExitStack):
    # The share of packets that is dropped.
    loss = 0.0

    def __init__(self):
        super().__init__()
        self.lost = 0
        self._devices = []
        self._stopped = threading.Event()
        self._switch = threading.Thread(target=self._forward, daemon=True)
        self._switch.start()

    def __exit__(self, *exception):
        self._stopped.set()
        self._switch.join()
        return super().__exit__(*exception)

    def add_device(self):
        self._devices.append(Device(len(self._devices) + 1, self))
        return self._devices[-1]

    def _forward(self):
        random = Random(1)
        while not self._stopped.is_set():
            devices = {device.tap: device for device in self._devices[:]}
            for tap in select.select(devices, [], [], 0.05)[0]:
                frame, sender = os.read(tap, 65536), devices[tap]
                if sender.is_cut or random.random() < self.loss:
                    self.lost += 1
                    continue
                for device in devices.values():
                    if device is not sender and not device.is_cut:
                        os.write(device.tap, frame)

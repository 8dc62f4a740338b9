"""A loopback imitation of GitHub Pages that keeps a log and can be made to fail."""

import contextlib
import socket
import threading
from typing import NamedTuple

from sitebuilder.project import files_under
from trimato.cli.static import SiteHandler, SiteServer


def site_files(site):
    """The addresses of the app's files, without markers and what is there for other sites."""
    addresses = (path.relative_to(site).as_posix() for path in files_under(site))
    others = ".", "preview.png", "puzzles/", "examples/", "trimato-wordpress"
    return [address for address in addresses if not address.startswith(others)]


class Sent(NamedTuple):
    path: str
    size: int


class PagesHandler(SiteHandler):
    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    def fault(self):
        return next((fault for part, fault in list(self.server.faults.items()) if part in self.path), None)

    def do_GET(self):
        if self.fault() == "missing":
            self.server.faulted.append(self.path)
            self.send_error(404)
        elif self.server.moved_to:
            self.send_response(301)
            self.send_header("Location", self.server.moved_to + self.path.removeprefix(self.server.prefix))
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            super().do_GET()

    def send_body(self, body):
        fault = self.fault()
        if fault is None:
            self.server.sent.append(Sent(self.path, len(body)))
            self.wfile.write(body)
            return
        half = len(body) // 2
        self.wfile.write(body[:half])
        self.server.faulted.append(self.path)
        if fault == "cut":
            self.close_connection = True
        else:
            self.server.mended.wait()
            self.wfile.write(body[half:])


class PagesServer(SiteServer):
    """Serves `site` under a sub-path, from a thread. Assigning another `site` is a deployment.

    `faults` maps a part of a path to "missing" (404), "cut" (hangs up halfway) or "held" (stops
    halfway until `mend`). `sent` lists whole bodies as they went over the wire. With `moved_to`, every
    address redirects to that site, as after a custom domain was set.
    """

    handler = PagesHandler
    prefix = "/games/trimato/"
    cache_control = "max-age=600"
    moved_to = ""

    def __init__(self, site, port=0):
        super().__init__(site, "127.0.0.1", port)
        self.faults = {}
        self.faulted = []
        self.sent = []
        self.connections = []
        self.mended = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def mend(self):
        self.faults.clear()
        self.mended.set()

    def stop(self):
        self.shutdown()
        self.server_close()
        self.mend()
        for connection in self.connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __exit__(self, *exception):
        self.stop()

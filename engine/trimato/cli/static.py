"""A static file server that answers as GitHub Pages does: gzip, ETags, any origin, no other headers."""

import gzip
import hashlib
import socket
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

# Listed here because some systems' own tables get scripts and WebAssembly wrong.
COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
CONTENT_TYPES = COMPRESSIBLE | {".png": "image/png", ".woff2": "font/woff2"}


@lru_cache(maxsize=128)
def compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        file = self.server.find(unquote(urlsplit(self.path).path))
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = file.read_bytes()
        tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("Vary", "Accept-Encoding")
        # A sandboxed frame has no origin, so even its own files are foreign to it.
        self.send_header("Access-Control-Allow-Origin", "*")
        if unchanged:
            self.end_headers()
            return
        if file.suffix in COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", CONTENT_TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.send_body(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Says nothing: a list of requests is of no use to players."""


class SiteServer(ThreadingHTTPServer):
    handler = SiteHandler
    prefix = "/"
    cache_control = "no-cache"
    request_queue_size = 64

    def __init__(self, site: Path, host: str, port: int) -> None:
        self.site = site
        self.host = host
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), self.handler)

    def server_bind(self) -> None:
        # HTTPServer would also look up this machine's name, which can take many seconds on macOS.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.server_port}{self.prefix}"

    def find(self, path: str) -> Path | None:
        if not path.startswith(self.prefix):
            return None
        name = path.removeprefix(self.prefix) + ("index.html" if path.endswith("/") else "")
        site = self.site.resolve()
        try:
            file = (site / name).resolve()
            return file if file.is_relative_to(site) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up whenever they like.
            super().handle_error(request, client_address)

import http.client
import socket

import pytest

from browser.harness.server import PagesServer
from trimato.cli import main
from trimato.cli.serve import listen


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("Home")
    (tmp_path / "diary.txt").write_text("private")
    return tmp_path / "site"


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("", 200),
        ("index.html?x=1", 200),
        ("gone.js", 404),
        ("../diary.txt", 404),
        ("%2e%2e/diary.txt", 404),
        ("%00", 404),
    ],
)
def test_only_the_site_is_served(site, path, status):
    with PagesServer(site) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", server.prefix + path)
        assert connection.getresponse().status == status
        connection.close()


def test_a_second_server_takes_another_port(site):
    with listen(site, "127.0.0.1", None) as first, listen(site, "127.0.0.1", None) as second:
        assert first.url != second.url


def test_a_port_that_was_asked_for_and_is_taken_is_named(site, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--site", str(site), "--port", str(port)]) == 1
    assert f"Cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err


def test_starting_asks_no_name_server(site, monkeypatch):
    asked = []
    monkeypatch.setattr(socket, "getfqdn", asked.append)
    with listen(site, "127.0.0.1", 0) as server:
        assert server.url == f"http://127.0.0.1:{server.socket.getsockname()[1]}/"
    assert asked == []


def test_a_missing_site_is_named(tmp_path, capsys):
    assert main(["serve", "--site", str(tmp_path)]) == 1
    assert "make serve" in capsys.readouterr().err

"""iOS 18 crashes on wasm-gc, so none may be compiled there."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from browser.harness.table import NO_PAUSES, lay_table, take_turn
from support.records import load, triominos_record

SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Safari/604.1"
IPHONE = SAFARI.format("iPhone; CPU iPhone OS 18_5 like Mac OS X")
MAC = SAFARI.format("Macintosh; Intel Mac OS X 10_15_7")

# Counts the modules that hold wasm-gc's instruction ref.test, as both of Pyodide's helpers do.
SPY = """{
  globalThis.gcModules = 0;
  const look = (bytes) => {
    gcModules += new Uint8Array(bytes).some((byte, at, all) => byte === 0xfb && all[at + 1] === 0x14);
  };
  const construct = (Module, [bytes]) => (look(bytes), new Module(bytes));
  const apply = (compile, _, [bytes, ...rest]) => (look(bytes), compile(bytes, ...rest));
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
  WebAssembly.compile = new Proxy(WebAssembly.compile, { apply });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, { apply });
}"""


def posing(**properties):
    descriptors = {name: {"value": value} for name, value in properties.items()}
    return f"Object.defineProperties(navigator, {json.dumps(descriptors)});"


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "modules"),
    [(IPHONE, "iPhone", 5, 0), (MAC, "MacIntel", 5, 0), (MAC, "MacIntel", 0, 2)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_wasm_gc_in_the_page_and_the_worker(
    open_page, server, site, tmp_path, agent, platform, touch_points, modules
):
    everywhere = SPY + posing(userAgent=agent, platform=platform)
    server.site = shutil.copytree(site, tmp_path / "watched")
    worker = next(server.site.glob("assets/*/worker.js"))
    worker.write_bytes(everywhere.encode() + worker.read_bytes())
    page = open_page(script=NO_PAUSES + everywhere + posing(maxTouchPoints=touch_points))

    record = triominos_record("455 001 012|155 255 355 002", "003 145 245", "555@0,0")
    record["players"][1]["bot"] = "expert"
    take_turn(lay_table(page, load(record)))
    expect(page.locator(".turn .remark")).to_contain_text("P2 placed")
    assert [place.evaluate("gcModules") for place in (page, *page.workers)] == [modules, modules]

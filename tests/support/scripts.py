"""Runs the page's scripts under Node, for logic that needs no browser."""

import json
import subprocess

from sitebuilder import bundles, toolchain


def run_script(module, function, inputs):
    """What `function` gives for each of the `inputs`. It is JavaScript, and sees `module` as `script`."""
    source = f"""
        import * as script from "./js/{module}";
        const run = {function};
        Promise.all(inputs.map((input) => run(input))).then((all) => console.log(JSON.stringify(all)));
    """
    (bundle,) = bundles.esbuild({"stdin": {"contents": source, "resolveDir": "."}, "format": "iife"}).values()
    program = f"const inputs = JSON.parse({json.dumps(json.dumps(inputs))});{bundle}"
    done = subprocess.run([toolchain.node_tool("node")], input=program, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)

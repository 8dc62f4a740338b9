"""What every page begins with: its Content-Security-Policy, and the one inline script that this allows."""

import json
from typing import NamedTuple

from markupsafe import Markup

from sitebuilder import bundles
from sitebuilder.cache import integrity
from sitebuilder.project import OLDEST_BROWSERS

# The script narrows each * to the site's origin. PyScript evaluates code, and a sandboxed frame can start a
# worker only from a data: address.
POLICY = (
    "default-src *; worker-src * data:; img-src * blob: data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; script-src * 'unsafe-eval'"
)


class Prelude(NamedTuple):
    policy: str
    script: Markup


def prelude() -> Prelude:
    name = bundles.INLINE
    constants = {"POLICY": json.dumps(POLICY), "OLDEST": json.dumps(OLDEST_BROWSERS)}
    options = {"entryPoints": [f"js/{name}"], "format": "iife", "target": "es5", "define": constants}
    script = bundles.esbuild(options)[name].strip()
    return Prelude(f"{POLICY} '{integrity(script.encode())}'", Markup(script))

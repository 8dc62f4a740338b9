"""The WordPress plugin, as the zip that a blog's Administrator uploads."""

import json
from collections.abc import Mapping
from gettext import NullTranslations

from sitebuilder import archives
from sitebuilder.project import ROOT, VERSION, site_address
from trimato.errors import N_

SOURCE = ROOT / "ui" / "wordpress" / "trimato.php"
WORDS = {
    "open": N_("Open in Trimato"),
    "address": N_("Trimato's address"),
    "explanation": N_("Links to this site play in your posts, so name only a site that you trust."),
    "refused": N_("A site's address starts with https://, as in https://you.github.io/trimato/."),
}


def plugin(translators: Mapping[str, NullTranslations]) -> bytes:
    words = {
        language: {key: translations.gettext(text) for key, text in WORDS.items()}
        for language, translations in translators.items()
    }
    return archives.pack(
        {
            "trimato/trimato.php": SOURCE.read_bytes().replace(b"{version}", VERSION.encode()),
            "trimato/defaults.json": json.dumps({"site": site_address(), "words": words}).encode(),
            "trimato/LICENSE": (ROOT / "LICENSE").read_bytes(),
        }
    )

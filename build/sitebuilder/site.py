"""Puts the whole site together."""

import shutil
from pathlib import Path

from sitebuilder import bundles, embeds, messages, offline, puzzles, wordpress
from sitebuilder.cache import digest, lock
from sitebuilder.licences import licences
from sitebuilder.output import Output
from sitebuilder.pages import add_pages
from sitebuilder.project import BUILD, ENGINE, INTERFACE, LOCALES, ROOT, WEB, files_under, site_address
from sitebuilder.runtime import add_runtime
from trimato_ui.editor.publish import PLUGIN

FINGERPRINT = ".fingerprint"


def assemble(locales: Path = LOCALES) -> Output:
    """Everything but the service worker, which has to come last because it lists the rest."""
    output = Output()
    runtimes = add_runtime(output, messages.compile_catalogues(locales, app_only=True))
    catalogues = messages.compile_catalogues(locales)
    translators = messages.translators(catalogues)
    words = {language: embeds.words(translations) for language, translations in translators.items()}
    assets = bundles.add_bundles(output, words) | offline.add_manifest(output)
    add_pages(output, catalogues, assets, runtimes)
    puzzles.add_drawings(output, translators)
    output.add_online(PLUGIN, wordpress.plugin(translators))
    # The byte-order mark settles the encoding on servers that name none.
    output.add("licences.txt", licences().encode("utf-8-sig"))
    return output


def fingerprint(locales: Path) -> str:
    sources = [ROOT / name for name in ("index.html", "pyscript.toml", "pyproject.toml", "LICENSE")]
    sources += [wordpress.SOURCE]
    sources += [path for folder in (BUILD, ENGINE, INTERFACE, WEB, locales) for path in files_under(folder)]
    settings = [str(messages.is_draft()), site_address()]
    return digest([*settings, *map(str, sources), *(path.read_bytes() for path in sources)])


def build_site(folder: Path, locales: Path = LOCALES) -> None:
    """Writes the site, unless `folder` already holds the one for these sources."""
    with lock(f"site-{digest([str(folder)])}"):
        current, stamp = fingerprint(locales), folder / FINGERPRINT
        if stamp.exists() and stamp.read_text() == current:
            return
        output = assemble(locales)
        offline.add_service_worker(output)
        output.add(".nojekyll", "")
        shutil.rmtree(folder, ignore_errors=True)
        output.write(folder)
        stamp.write_text(current)

"""The gettext catalogues: extracting messages, checking translations and compiling them."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from sitebuilder.project import ENGINE, INTERFACE, LOCALES, ROOT, WEB, BuildError

SOURCE_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+0#]*\d*(?:\.\d+)?[sdifr%]")

# Babel's own header has dates and a version, which would differ between two branches.
HEADER = r"""# Trimato. The translations are model-written: see docs/developing.md.
msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plurals}\n"

"""


def is_draft() -> bool:
    return os.environ.get("TRIMATO_DRAFT") == "1"


def page_file(name: str, language: str) -> str:
    return f"{name}.html" if language == SOURCE_LANGUAGE else f"{name}.{language}.html"


def catalogue_path(locales: Path, language: str) -> Path:
    return locales / language / "LC_MESSAGES" / "trimato.po"


def translated_languages(locales: Path) -> list[str]:
    return sorted(path.parents[1].name for path in locales.glob("*/LC_MESSAGES/trimato.po"))


@cache
def extract() -> Catalog:
    python = [path for folder in (ENGINE, INTERFACE, Path(__file__).parent) for path in folder.rglob("*.py")]
    templates = [ROOT / "index.html", *WEB.glob("templates/**/*.html")]
    source = Catalog(project="Trimato")
    for path in sorted(python) + sorted(templates):
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        options = {"newstyle_gettext": "true", "trimmed": "true", "silent": "false"}
        found = extract_from_file(method, path, comment_tags=["Translators:"], options=options)
        for line, text, comments, context in found:
            location = (path.relative_to(ROOT).as_posix(), line)
            source.add(text, locations=[location], auto_comments=comments, context=context)
    return source


def read_catalogue(locales: Path, language: str) -> Catalog:
    path = catalogue_path(locales, language)
    try:
        return read_po(io.BytesIO(path.read_bytes()), locale=language, abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        raise BuildError(f"{path} cannot be read: {error}") from error


def write_catalogue(locales: Path, language: str, catalogue: Catalog) -> None:
    """Sorted, unwrapped and without line numbers, so that two people's changes merge."""
    body = io.BytesIO()
    write_po(
        body,
        catalogue,
        width=0,
        omit_header=True,
        sort_output=True,
        ignore_obsolete=True,
        include_lineno=False,
    )
    header = HEADER.format(language=language, plurals=catalogue.plural_forms)
    path = catalogue_path(locales, language)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def update_catalogues(new_languages: Iterable[str], locales: Path = LOCALES) -> None:
    source = extract()
    for language in sorted({*translated_languages(locales), *new_languages}):
        path = catalogue_path(locales, language)
        catalogue = read_catalogue(locales, language) if path.exists() else Catalog(language)
        catalogue.update(source, no_fuzzy_matching=True)
        write_catalogue(locales, language, catalogue)
        print(f"{language}: {len(source)} messages, {len(list(faults(source, catalogue)))} to translate")


def forms(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def fault_in(original: Message, translation: Message | None) -> str | None:
    if translation is None or not all(forms(translation.string)):
        return "is not translated"
    if translation.fuzzy or forms(translation.id) != forms(original.id):
        return "is fuzzy"
    wanted = [set(PLACEHOLDER.findall(form)) for form in forms(original.id)]
    singular, *plurals = (set(PLACEHOLDER.findall(form)) for form in forms(translation.string))
    if singular not in wanted or any(plural != wanted[-1] for plural in plurals):
        return "has other placeholders than the original"
    return None


def faults(source: Catalog, catalogue: Catalog) -> Iterator[tuple[Message, str]]:
    for original in source:
        if original.id and (fault := fault_in(original, catalogue.get(original.id, original.context))):
            yield original, fault


def is_in_app(message: Message) -> bool:
    return any(
        (ROOT / file).is_relative_to(part) for file, _ in message.locations for part in (ENGINE, INTERFACE)
    )


def compile_catalogues(locales: Path, *, app_only: bool = False) -> dict[str, bytes]:
    """The .mo file of each translated language. A draft leaves faulty messages in English.

    `app_only` leaves out what the pages alone say, which the browser's Python need not download.
    """
    languages = translated_languages(locales)
    source = extract() if languages else Catalog()
    compiled, complaints = {}, []
    for language in languages:
        catalogue = read_catalogue(locales, language)
        for original, fault in faults(source, catalogue):
            complaints.append(f"{language}: {forms(original.id)[0]!r} {fault}")
            catalogue.delete(original.id, original.context)
        for original in source if app_only else ():
            if original.id and not is_in_app(original):
                catalogue.delete(original.id, original.context)
        # Otherwise it is the time of building, and every build would be an update.
        catalogue.creation_date = datetime.fromtimestamp(0, UTC)
        buffer = io.BytesIO()
        write_mo(buffer, catalogue)
        compiled[language] = buffer.getvalue()
    if complaints and not is_draft():
        advice = "Run `make messages` and translate these, or set TRIMATO_DRAFT=1 to show them in English."
        raise BuildError("\n".join([*complaints, advice]))
    return compiled


def translators(catalogues: Mapping[str, bytes]) -> dict[str, NullTranslations]:
    translated = {language: GNUTranslations(io.BytesIO(mo)) for language, mo in catalogues.items()}
    return {SOURCE_LANGUAGE: NullTranslations(), **translated}

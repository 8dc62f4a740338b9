"""Hatchling hook: the wheel carries the built site, for `trimato serve`, and the compiled translations."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        if version == "editable":
            return
        sys.path[:0] = [str(Path(self.root, folder)) for folder in ("build", "engine", "ui")]
        from sitebuilder.messages import compile_catalogues
        from sitebuilder.project import LOCALES, BuildError
        from sitebuilder.site import build_site

        site = Path(self.scratch.name, "site")
        try:
            build_site(site)
        except BuildError as error:
            sys.exit(f"Trimato's site could not be built. {error}")
        build_data["force_include"][str(site)] = "trimato/cli/site"
        for language, compiled in compile_catalogues(LOCALES, app_only=True).items():
            file = Path(self.scratch.name, f"{language}.mo")
            file.write_bytes(compiled)
            build_data["force_include"][str(file)] = f"trimato_ui/locales/{language}/LC_MESSAGES/trimato.mo"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

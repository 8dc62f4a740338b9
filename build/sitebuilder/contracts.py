"""An import-linter contract that names what is allowed, so that no new package slips past it."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """Outside `apart_from`, `package` imports only itself, the standard library and `also_allowed`."""

    package = fields.StringField()
    apart_from = fields.SetField(subfield=fields.StringField())
    also_allowed = fields.SetField(subfield=fields.StringField(), required=False)

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        package, parts = str(self.package), tuple(f"{part}." for part in vars(self)["apart_from"])
        allowed = {package, *sys.stdlib_module_names, *(vars(self).get("also_allowed") or ())}
        broken = [
            f"{importer} imports {imported}"
            for importer in sorted({package, *graph.find_descendants(package)})
            if not f"{importer}.".startswith(parts)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if imported.partition(".")[0] not in allowed or f"{imported}.".startswith(parts)
        ]
        return ContractCheck(kept=not broken, metadata={"broken": broken})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["broken"]:
            output.print_error(line)

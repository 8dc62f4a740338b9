import ast

from sitebuilder.annotations import unannotated
from sitebuilder.project import ENGINE, INTERFACE

AWKWARD = """
def long(größe: "dict[str, int]" = {"ö": 1}, *rest: tuple[
    int, int
]) -> (
    int
):
    return größe
"""


def outline(source, *, dropping_annotations):
    tree = ast.parse(source)
    for node in ast.walk(tree) if dropping_annotations else ():
        if isinstance(node, ast.arg | ast.FunctionDef | ast.AsyncFunctionDef):
            node.annotation = node.returns = None
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def test_only_the_annotations_of_functions_go_and_every_line_stays():
    files = {str(path): path.read_bytes() for path in (*ENGINE.rglob("*.py"), *INTERFACE.glob("base/*.py"))}
    files["awkward.py"] = AWKWARD.encode()
    for path, stripped in unannotated(files).items():
        assert outline(stripped, dropping_annotations=False) == outline(
            files[path], dropping_annotations=True
        )

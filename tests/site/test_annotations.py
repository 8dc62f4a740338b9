import ast
import re

from sitebuilder.annotations import unannotated
from sitebuilder.project import ENGINE, INTERFACE
from sitebuilder.runtime import FOR_PROGRAMMERS, package_files, without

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
    return ast.dump(tree), [getattr(node, "lineno", None) for node in ast.walk(tree)]


def sent_to_the_browser():
    files = without(
        package_files(ENGINE) | package_files(INTERFACE), *FOR_PROGRAMMERS, "trimato_ui/commands/"
    )
    return {path: data for path, data in files.items() if path.endswith(".py")}


def test_only_the_annotations_of_functions_go_and_every_line_stays():
    """So the fields of dataclasses and named tuples stay too."""
    files = sent_to_the_browser() | {"awkward.py": AWKWARD.encode()}
    for path, stripped in unannotated(files).items():
        expected = outline(files[path], dropping_annotations=True)
        assert outline(stripped, dropping_annotations=False) == expected, path


def test_nothing_in_the_browser_reads_the_annotations_of_a_function():
    readers = rb"singledispatch|get_type_hints|annotationlib|__annotat|import inspect|from inspect"
    found = [path for path, source in sent_to_the_browser().items() if re.search(readers, source)]
    # It reads the fields of classes, which stay.
    assert found == ["trimato_ui/holder/phones/typed_json.py"]

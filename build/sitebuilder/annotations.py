"""Functions go to the browser without their annotations, which would be an eighth of our bytecode."""

import ast
from itertools import accumulate

from sitebuilder.archives import Files


def unannotated(files: Files) -> dict[str, bytes]:
    return {path: _stripped(data) if path.endswith(".py") else data for path, data in files.items()}


def _stripped(source: bytes) -> bytes:
    """Every statement stays on its line, for tracebacks. Classes keep theirs, which declare fields."""
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def span(node: ast.arg | ast.expr) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset

    cuts = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and node.annotation:
            start, end = span(node)
            cuts.append((source.index(b":", start), end))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
            start, end = span(node.returns)
            cuts.append((source.rindex(b"->", 0, start), source.index(b":", end)))
    for start, end in sorted(cuts, reverse=True):
        source = source[:start] + b"\\\n" * source.count(b"\n", start, end) + source[end:]
    return source

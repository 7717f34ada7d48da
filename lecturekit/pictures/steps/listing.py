"""A function's source, as the player lists it. Lines keep their numbers from the file."""

import ast
import inspect
import keyword
import tokenize
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from types import CodeType

Statement = ast.stmt | ast.excepthandler
Span = tuple[int, int, int]  # a line, and the first and last column + 1
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Listing:
    """The lines of one `def`, from the margin, and without `@trace` and a long docstring."""

    def __init__(self, code: CodeType) -> None:
        source, start = inspect.getsourcelines(code)
        indent = source[0].removesuffix(source[0].lstrip())
        self._source = [line.removeprefix(indent) for line in source]
        self._filename, self._start, self._indent = code.co_filename, start, len(indent)
        with warnings.catch_warnings(action="ignore"):
            self._tree = tree = ast.parse("\n" * (start - 1) + "".join(self._source)).body[0]
        if not isinstance(tree, ast.FunctionDef):
            raise OSError("only a def can be listed")
        dropped = {d.lineno for d in tree.decorator_list if _is_trace(d)}
        if ast.get_docstring(tree) and len(docstring := heading(tree.body[0])) > 1:
            dropped.update(docstring)
        numbered = zip(range(start, (tree.end_lineno or 0) + 1), self._source, strict=False)
        self.lines = {number: line.rstrip() for number, line in numbered if number not in dropped}

    def coloured(self) -> Iterator[dict[str, object]]:
        """Each line, with its pieces: the column, the colour and the text of each."""
        colours: defaultdict[int, dict[int, str]] = defaultdict(lambda: {0: ""})
        for token in tokenize.generate_tokens(iter(self._source).__next__):
            (first, start), (last, end) = token.start, token.end
            for row in range(first, last + 1):
                colours[row][start if row == first else 0] = _colour(token)
            colours[last][end] = ""
        for number, text in self.lines.items():
            starts = colours[number - self._start + 1]
            cuts = pairwise([*sorted(starts), len(text)])
            pieces = [(at, starts[at], text[at:end]) for at, end in cuts if at < len(text)]
            yield {"number": number, "text": text, "pieces": pieces}

    def function(self, code: CodeType) -> ast.FunctionDef | None:
        """The `def` that `code` was compiled from: this one, or one inside it."""
        for node in ast.walk(self._tree) if code.co_filename == self._filename else ():
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                first = node.decorator_list[0] if node.decorator_list else node
                if first.lineno == code.co_firstlineno:
                    return node
        return None

    def call_at(self, position: tuple[int | None, ...]) -> ast.Call | None:
        """The call at this position of the file, if it is written on one line."""
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Call) and node.lineno in self.lines:
                columns = node.col_offset + self._indent, (node.end_col_offset or 0) + self._indent
                if position == (node.lineno, node.lineno, *columns):
                    return node
        return None

    def span_of(self, node: ast.stmt | ast.expr) -> Span:
        line = self._source[node.lineno - self._start].encode()  # the offsets count bytes
        start, end = (len(line[:at].decode()) for at in (node.col_offset, node.end_col_offset))
        return node.lineno, start, end

    def text_of(self, node: ast.stmt | ast.expr) -> str:
        """As it was typed, if that takes one line."""
        if node.lineno != node.end_lineno:
            return ast.unparse(node).partition("\n")[0]
        line, start, end = self.span_of(node)
        return self._source[line - self._start][start:end]


@lru_cache(maxsize=1024)
def heading(node: Statement | ast.expr) -> range:
    """The lines of a simple statement, or of a compound one up to its colon."""
    children = list(ast.iter_child_nodes(node))
    own = [child for child in children if not isinstance(child, Statement | ast.match_case)]
    parts = [node] if own == children else [part for child in own for part in ast.walk(child)]
    last = max([node.lineno, *(getattr(part, "end_lineno", 0) for part in parts)])
    return range(node.lineno, last + 1)


@lru_cache(maxsize=256)
def statement_at(function: ast.FunctionDef, line: int) -> Statement | None:
    statements = (node for node in _own_nodes(function) if isinstance(node, Statement))
    return next((node for node in statements if line in heading(node)), None)


@lru_cache(maxsize=256)
def variable_names(function: ast.FunctionDef) -> list[str]:
    """Its parameters, and then its other variables in the order in which they are written."""
    names, elsewhere = [], {"_"}
    for node in _own_nodes(function):
        match node:
            case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                names.append(name)
            case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar() if node.name:
                names.append(node.name)
            case ast.Global() | ast.Nonlocal():
                elsewhere.update(node.names)
    return [name for name in dict.fromkeys(names) if name not in elsewhere]


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """In the order of the source. Only some versions of Python show a comprehension's variables."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.Lambda, *_COMPREHENSIONS)):
            yield from _own_nodes(child)


def _is_trace(decorator: ast.expr) -> bool:
    return ast.unparse(decorator).rpartition(".")[2] == "trace"


def _colour(token: tokenize.TokenInfo) -> str:
    """Its class in code.css, if it has one."""
    if keyword.iskeyword(token.string):
        return "keyword"
    kind = tokenize.tok_name[token.type].lower()
    return next((name for name in ("string", "number", "comment") if name in kind), "")

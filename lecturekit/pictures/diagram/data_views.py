"""Views of trees kept in plain data: nested lists, `left` and `right`, and dictionaries."""

import dataclasses
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from lecturekit._support.labels import describe, label_of
from lecturekit.common.language import N_, tr
from lecturekit.common.lazy import ByIndex
from lecturekit.engine.inspection import board_of, is_hashable
from lecturekit.engine.referee import in_order
from lecturekit.pictures.diagram.model import Edge, Look, Node, Side, View
from lecturekit.pictures.refusals import refusal

MOST_FROM_A_GENERATOR = 100_000
LABEL_WIDTH = 40
SIDES: tuple[Side, Side] = ("left", "right")
# The usual names for what a node holds, the likeliest first.
CONTENT_NAMES = ("value", "val", "key", "data", "label", "name", "item", "op", "operator")

Children = Callable[[Any], Iterable[Any] | None]
Graph = Mapping[Any, Collection[Any] | None]


def listed(children: object, source: str) -> Sequence[Any]:
    """`children` as a sequence. None stands for no child, or for none at all."""
    if children is None:
        return ()
    if isinstance(children, Mapping):
        children = list(children.values())
    elif isinstance(children, set | frozenset):
        children = in_order(children)
    if not isinstance(children, Iterable):
        raise refusal(N_("{name} must be a list, not {value}."), children, name=source)
    if isinstance(children, Sequence) and not isinstance(children, list | tuple):
        return children  # a range may be too long to copy
    if not isinstance(children, Sequence):
        children = list(islice(children, MOST_FROM_A_GENERATOR + 1))
        if len(children) > MOST_FROM_A_GENERATOR:
            message = N_("{name} yields over {most:,} items: make it a list.")
            raise ValueError(tr(message, name=source, most=MOST_FROM_A_GENERATOR))
    return [child for child in children if child is not None]


class DataView(View):
    """A plain value, drawn as a leaf. Each subclass reads one way of keeping children."""

    side: Side | None = None
    move = ""

    def __init__(self, subject: Any) -> None:
        self.subject = subject

    def label(self) -> str:
        return _text(self.subject)

    def names(self) -> list[object]:
        """What `highlight` may call this node."""
        return [self.subject]

    def node(self) -> Node:
        look = Look.INNER if self.children else Look.LEAF
        return Node(self.label(), board_of(self.subject), look=look)

    def edge(self) -> Edge:
        return Edge(label=self.move, side=self.side)


class EmptyView(DataView):
    """None, as the empty tree."""

    def node(self) -> Node:
        return Node("None", look=Look.EMPTY)


class ListView(DataView):
    """A list or a tuple, whose items are its children."""

    def key(self) -> Hashable:
        return id(self.subject) if self.subject else self

    @cached_property
    def children(self) -> Sequence[View]:
        return ByIndex(len(self.subject), lambda index: data_view(self.subject[index]))


class BinaryView(DataView):
    """An object with `left` and `right`, or a dictionary with those keys."""

    links: Collection[str] = SIDES

    def key(self) -> Hashable:
        return id(self.subject)

    def label(self) -> str:
        return " ".join(map(_text, _contents(self.subject, self.links)))

    def names(self) -> list[object]:
        return [self.subject, *_contents(self.subject, self.links)]

    @cached_property
    def children(self) -> Sequence[View]:
        views = []
        for side in SIDES:
            if (child := _field(self.subject, side)) is not None:
                views.append(self._child(child))
                views[-1].side = side
        return views

    def _child(self, child: object) -> DataView:
        """A dictionary in a dictionary is read in the same way, though a leaf may lack the keys."""
        same = isinstance(child, Mapping) and isinstance(self.subject, Mapping)
        return type(self)(child) if same else data_view(child)


class RecordView(BinaryView):
    """A dictionary such as {"name": "a", "children": [...]}."""

    links = ("children",)

    @cached_property
    def children(self) -> Sequence[View]:
        children = listed(self.subject.get("children"), 'node["children"]')
        return ByIndex(len(children), lambda index: self._child(children[index]))


class EntryView(DataView):
    """A key of a nested dictionary, with what it holds below it."""

    def __init__(self, name: object, held: object) -> None:
        self.subject, self.held = name, held

    def label(self) -> str:
        plain = self.held is not None and type(data_view(self.held)) is DataView
        return _text(self.subject) + (f": {_text(self.held)}" if plain else "")

    @cached_property
    def children(self) -> Sequence[View]:
        if isinstance(self.held, Mapping):
            return _entries(self.held)
        below = data_view(self.held)
        if isinstance(below, ListView):
            return below.children
        return () if type(below) is DataView else [below]


class ForestView(DataView):
    """Stands above the roots of a dictionary that has several, or none."""

    def __init__(self, subject: Mapping[Any, Any], roots: Sequence[DataView]) -> None:
        self.subject, self.children = subject, roots

    def label(self) -> str:
        return "{…}" if self.children else "{}"


class GraphView(DataView):
    """A name in a dictionary such as {"a": ["b", "c"]}, or {"a": {"b": 5}} with weights."""

    def __init__(self, name: Hashable, graph: Graph, above: tuple[Hashable, ...] = ()) -> None:
        self.subject, self.graph, self.above = name, graph, above

    def key(self) -> Any:
        return self.subject

    def node(self) -> Node:
        node = super().node()
        if self.subject in self.above:
            node.look = Look.REPEATED
        return node

    @cached_property
    def children(self) -> Sequence[View]:
        if self.subject in self.above:  # a cycle is followed once
            return ()
        targets = self.graph.get(self.subject) or ()
        names = listed(list(targets) if isinstance(targets, Mapping) else targets, "")
        views = [GraphView(name, self.graph, (*self.above, self.subject)) for name in names]
        if isinstance(targets, Mapping):
            for view in views:
                view.move = _text(targets[view.subject])
        return views


class FunctionView(DataView):
    """A node whose children come from the user's own function."""

    def __init__(self, subject: Any, function: Children) -> None:
        self.subject, self.function = subject, function

    def key(self) -> Any:
        return self.subject if is_hashable(self.subject) else id(self.subject)

    @cached_property
    def _nodes(self) -> Sequence[Any]:
        return listed(self.function(self.subject), "children(node)")

    @cached_property
    def children(self) -> Sequence[View]:
        nodes = self._nodes
        return ByIndex(len(nodes), lambda index: FunctionView(nodes[index], self.function))

    def names(self) -> list[object]:
        return [self.subject, self.label()]

    def label(self) -> str:
        """What the node holds besides its children, unless it has a str() of its own."""
        kind: Any = type(self.subject)
        if kind.__str__ is not object.__str__:
            return str(self.subject)
        first = self._nodes[0] if self._nodes else None
        children = {id(child) for child in islice(self._nodes, 100)}

        def holds_children(part: object) -> bool:
            if isinstance(part, Mapping):
                part = list(part.values())
            if isinstance(part, list | tuple | set | frozenset):
                if first is None:
                    return not part
                return any(item is first for item in part) or id(part) in children
            return part is None or id(part) in children

        links = [name for name, part in _fields(self.subject).items() if holds_children(part)]
        named = any(name in CONTENT_NAMES for name in _fields(self.subject))
        contents = _contents(self.subject, links) if links or named else []
        return " ".join(map(_text, contents)) or _text(self.subject)


def data_view(thing: object) -> DataView:
    """The view that suits `thing`. A value that holds no tree is a leaf."""
    if isinstance(thing, Mapping):
        return _dictionary_view(thing)
    if not isinstance(thing, type) and all(hasattr(thing, side) for side in SIDES):
        return BinaryView(thing)
    return ListView(thing) if isinstance(thing, list | tuple) else DataView(thing)


def is_graph(view: View) -> bool:
    """Whether the view is of a dictionary in which a name may be reached in several ways."""
    roots = view.children if isinstance(view, ForestView) else [view]
    return any(isinstance(root, GraphView) for root in roots)


def _dictionary_view(dictionary: Mapping[Any, Any]) -> DataView:
    if "children" in dictionary:
        return RecordView(dictionary)
    has_sides = all(side in dictionary for side in SIDES) and not _lists(dictionary)
    has_content = any(name in dictionary for name in CONTENT_NAMES)
    if has_sides or (has_content and any(side in dictionary for side in SIDES)):
        return BinaryView(dictionary)
    roots: Sequence[DataView]
    if _lists(dictionary) or _has_weights(dictionary):
        roots = [GraphView(name, dictionary) for name in _roots(dictionary)]
    else:
        roots = _entries(dictionary)
    return roots[0] if len(roots) == 1 else ForestView(dictionary, roots)


def _entries(dictionary: Mapping[Any, Any]) -> list[DataView]:
    return [EntryView(name, held) for name, held in dictionary.items()]


def _lists(dictionary: Mapping[Any, Any]) -> bool:
    """Whether each key has a list of names."""
    return all(
        names is None
        or (isinstance(names, list | tuple | set | frozenset) and all(map(is_hashable, names)))
        for names in dictionary.values()
    )


def _has_weights(dictionary: Mapping[Any, Any]) -> bool:
    """Whether each key has {name: number}, and some of those names are keys too."""
    rows = dictionary.values()
    return (
        all(isinstance(row, Mapping) for row in rows)
        and all(isinstance(weight, int | float) for row in rows for weight in row.values())
        and any(name in dictionary for row in rows for name in row)
    )


def _roots(graph: Graph) -> list[Hashable]:
    """The keys that nothing leads to, and then a key of each cycle that those do not reach."""
    targets = {name for names in graph.values() for name in names or ()}
    roots, reached = [], set()
    for root in sorted(graph, key=targets.__contains__):
        if root in reached:
            continue
        roots.append(root)
        waiting = [root]
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += graph.get(name) or ()
    return roots


def _text(value: object) -> str:
    if isinstance(value, str):
        return value or '""'
    plain = isinstance(value, int | float | list | tuple | set | frozenset | dict)
    return describe(value, LABEL_WIDTH) if plain else label_of(value)


def _field(node: Any, name: str) -> object:
    return node.get(name) if isinstance(node, Mapping) else getattr(node, name, None)


def _fields(node: Any) -> Mapping[Any, object]:
    if isinstance(node, Mapping):
        return node
    if isinstance(node, list | tuple):
        return dict(zip(getattr(node, "_fields", range(len(node))), node, strict=True))
    if dataclasses.is_dataclass(node):
        names = [field.name for field in dataclasses.fields(node)]
    else:
        names = [*getattr(node, "__dict__", ()), *getattr(node, "__slots__", ())]
    return {name: getattr(node, name, None) for name in names if not name.startswith("_")}


def _contents(node: object, links: Collection[object]) -> list[object]:
    """What a node holds: its field with a usual name, or else all its fields but `links`."""
    for name in CONTENT_NAMES:
        held = None if name in links else _field(node, name)
        if held is not None and not callable(held):
            return [held]
    return [
        held
        for name, held in _fields(node).items()
        if name not in links and name != "parent" and held is not None
    ]

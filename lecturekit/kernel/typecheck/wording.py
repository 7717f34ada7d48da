"""Puts mypy's common messages into a beginner's English. Any other is shown as mypy wrote it."""

import re

from lecturekit.kernel.cells import ParsedCell
from lecturekit.kernel.typecheck.complaints import Complaint, is_about_maybe_none

PREFIX = "Type check, line "
_MOST_NOTES = 4
_LOOP = "something to loop over, such as a list"

# Each pattern must match the start of a message, and the first that does is used. In a pattern,
# <name> stands for any text in double quotes. {callee} is the function that the student called.
_REWORDINGS = [
    # Calls
    (
        r'Argument .* to "sum" has incompatible type <got>',
        "sum() adds up numbers, but it is given {got}.",
    ),
    (
        r"Argument (?P<which>\S+) .*has incompatible type <got>; expected <want>",
        "Argument {which} of {callee} should be {want}, but it is {got}.",
    ),
    (
        r"Missing (positional|named) arguments? (?P<names>.*) (in call to|for) ",
        "This call of {callee} gives no value for `{names}`.",
    ),
    (r"Too few arguments|All overload variants", "This call of {callee} has too few arguments."),
    (r"Too many (positional )?arguments", "This call of {callee} has too many arguments."),
    (r"Unexpected keyword argument <name>", "{callee} has no parameter called `{name}`."),
    (
        r'No overload variant of "__add__" of <left> matches argument type <got>',
        "You cannot use + between {left} and {got}.",
    ),
    (
        r'No overload variant of "__getitem__" of <owner> matches argument type <got>',
        "An index of {owner} should be int, but this is {got}.",
    ),
    (
        r'No overload variant of "__setitem__" of <owner> matches argument types <index>, <got>',
        "This {owner} cannot store {got} at an index that is {index}.",
    ),
    (
        r'No overload variant of "__\w+__" of <left> matches argument type <got>',
        "This operation does not work on {left} and {got}.",
    ),
    (
        r"No overload variant .* matches argument types? (?P<types>.*)",
        "{callee} cannot be called with {types}.",
    ),
    (r"<got> not callable", "Only a function can be called with (), and this is {got}."),
    (
        r"Function <name> could always be true",
        "This tests the function `{name}` itself. To call it, write () after its name.",
    ),
    (r"Type application ", "A function is called with round brackets, not square ones."),
    (
        r'Method must have at least one argument|"self" parameter missing',
        "The first parameter of a method should be self.",
    ),
    # Returning and yielding
    (
        r'Incompatible return value type \(got <got>, expected "(Iterator|Generator)\[',
        "This function should yield its values one at a time, but here it returns {got}.",
    ),
    (
        r"Incompatible return value type \(got <got>, expected <want>",
        "This function should return {want}, but here it returns {got}.",
    ),
    (
        r"Missing return statement",
        "This function can reach its end without a return, and then it gives None.",
    ),
    (r"Return value expected", "This return needs a value after it."),
    (
        r"No return value expected",
        "This function should not return a value: the type after -> is None, or it uses yield.",
    ),
    (
        r"The return type of a generator function",
        "This function uses yield, so the type after -> should be Iterator[...].",
    ),
    (
        r'Incompatible types in "yield" \(actual type "(Iterator|Generator)\[',
        "This yields a whole generator. To pass on each of its values, write yield from.",
    ),
    (
        r'Incompatible types in "yield.*actual type <got>, expected type <want>',
        "This function should yield {want}, but here it yields {got}.",
    ),
    # Variables and containers
    (
        r"Incompatible types in assignment \(expression has type <got>, .* <want>\)",
        "The value here should be {want}, but it is {got}.",
    ),
    (
        r"Incompatible default for \w+ <name> \(default has type <got>, .* <want>\)",
        "The default of `{name}` is {got}, so its type should be {want} | {got}.",
    ),
    (
        r'(List item \d+|Generator) has incompatible (item )?type <got>; expected "bool"',
        "The items here should be numbers or True and False, but one is {got}.",
    ),
    (
        r"(List item \d+|Generator) has incompatible (item )?type <got>; expected <want>",
        "The items here should be {want}, but one is {got}.",
    ),
    (
        r"\w+ comprehension has incompatible type \w+\[(?P<got>.*)\]; expected \w+\[(?P<want>.*)\]",
        "The items here should be {want}, but they are {got}.",
    ),
    (
        r'Slice index must be|Invalid index type "slice',
        "The ends of a slice should be int. (// gives an int, and / gives a float.)",
    ),
    (
        r"Invalid index type <got> for <owner>; expected type <want>",
        "An index of {owner} should be {want}, but this is {got}.",
    ),
    (r"Value of type <got> is not indexable", "You cannot use [...] on {got}."),
    (
        r"Unsupported target for indexed assignment \(<got>",
        "You cannot change an item of {got}. Make a new one instead.",
    ),
    (
        r"Property <name> defined in <owner> is read-only",
        "You cannot change `{name}` in an object of {owner}. Make a new object instead.",
    ),
    (
        r'(Item )?<got>( of ".*")? (has no attribute "__iter__"|object is not iterable)',
        "You cannot loop over {got}, or unpack it.",
    ),
    (r"Expected iterable as variadic argument", f"After * there should be {_LOOP}."),
    (
        r"Too many values to unpack \((?P<names>\d+) expected, (?P<values>\d+)",
        "There are {values} values here for {names} names.",
    ),
    (
        r"Need more than (?P<values>\d+) values? to unpack \((?P<names>\d+)",
        "There are {names} names here, but the number of values is {values}.",
    ),
    # Operators and attributes
    (
        r"Unsupported operand types for (?P<sign>.+) \(<left> and <got>",
        "You cannot use {sign} between {left} and {got}.",
    ),
    (
        r"Unsupported (left |right )?operand type for (unary )?(?P<sign>.+) \(<got>",
        "You cannot use {sign} on {got}.",
    ),
    (
        r"Item <got> of <whole> has no attribute <name>",
        "This may be {got}, which has no attribute `{name}`.",
    ),
    (r"<owner> has no attribute <name>", "There is no attribute or method `{name}` in {owner}."),
    (r"Name <name> is not defined", "The name `{name}` is not defined."),
    # Annotations
    (r"Bracketed expression", "Write the type of a list as list[int], not as [int]."),
    (r"(Function|Variable) <name> is not valid as a type", "`{name}` is not a type."),
]
_TYPES_IN_WORDS = {
    r"(Traced\w*|_lru_cache_wrapper|Callable)\[.*|def .*|overloaded function": "a function",
    r"Sized": "something with a length, such as a list",
    r"Iterable\[(_\w+|Any|Never|object)\]": _LOOP,
    r"SupportsIndex.*": "int",
    r"Hashable": "a value that can be a key, such as a tuple",
    r"ScoredGame\[.*\] \| GameWithWinner\[.*|(Scored)?Game\[Never\]": (
        "a game (a frozen dataclass with moves, play and outcome)"
    ),
    r"Puzzle\[Never\]": "a puzzle (a frozen dataclass with moves, play and is_goal)",
    r"Position\[Never\]": "a position (a frozen dataclass with moves and play)",
}


def worded(complaint: Complaint, cell: ParsedCell, hint: str | None) -> str:
    """The complaint as it is printed."""
    text = plain_english(complaint)
    notes = complaint.notes if text is None and len(complaint.notes) <= _MOST_NOTES else ()
    heading = f"{PREFIX}{complaint.line}: {text or complaint.text}"
    quoted = cell.lines[complaint.line - 1].strip()
    return "\n".join([heading, f"    {quoted}", *(f"  {n}" for n in ([hint] if hint else notes))])


def plain_english(complaint: Complaint) -> str | None:
    if is_about_maybe_none(complaint):
        return 'A value here may be None. Test it with "is not None" before you use it.'
    for pattern, template in _REWORDINGS:
        if found := re.match(re.sub(r"(?<!P)<(\w+)>", r'"(?P<\1>[^"]*)"', pattern), complaint.text):
            written = {
                name: (part or "").replace('"', "") for name, part in found.groupdict().items()
            }
            parts = {name: _in_words(part) for name, part in written.items()}
            if parts.get("got") == parts.get("want") and "want" in parts:  # two kinds of function
                parts = written
            callee = f"{complaint.callee}()" if complaint.callee else "this function"
            text = template.format(callee=callee, **parts)
            if complaint.meant:
                text += f" Did you mean {complaint.meant}?".replace('"', "`")
            return text
    return None


def _in_words(part: str) -> str:
    return next(
        (words for kind, words in _TYPES_IN_WORDS.items() if re.fullmatch(kind, part)), part
    )

"""Puts mypy's common messages into a beginner's words. Any other is shown as mypy wrote it."""

import re

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose
from lecturekit.kernel.cells import ParsedCell
from lecturekit.kernel.typecheck.complaints import Complaint, is_about_maybe_none

_MOST_NOTES = 4

# Each pattern must match the start of a message, and the first that does is used. In a pattern,
# <name> stands for any text in double quotes.
_REWORDINGS = {
    # Translators: in the messages of this file, {got}, {want}, {left} and {owner} are types,
    # such as int. {callee} is a function, such as solve(). {which} is a number or a name.
    r"Argument (?P<which>\S+) .*has incompatible type <got>; expected <want>": N_(
        "Argument {which} of {callee} should be {want}, but it is {got}."
    ),
    r"Missing (positional|named) arguments? (?P<names>.*) (in call to|for) ": N_(
        "This call of {callee} gives no value for `{names}`."
    ),
    r"Too few arguments|All overload variants": N_("This call of {callee} has too few arguments."),
    r"Too many (positional )?arguments": N_("This call of {callee} has too many arguments."),
    r"Unexpected keyword argument <name>": N_("{callee} has no parameter called `{name}`."),
    r'No overload variant of "__add__" of <left> matches argument type <got>': N_(
        "You cannot use + between {left} and {got}."
    ),
    r'No overload variant of "__getitem__" of <owner> matches argument type <got>': N_(
        "An index of {owner} should be int, but this is {got}."
    ),
    r"No overload variant .* matches argument types? (?P<types>.*)": N_(
        "{callee} cannot be called with {types}."
    ),
    r"<got> not callable": N_("Only a function can be called with (), and this is {got}."),
    r"Function <name> could always be true": N_(
        "This tests the function `{name}` itself. To call it, write () after its name."
    ),
    r"Type application ": N_("A function is called with round brackets, not square ones."),
    r'"self" parameter missing|Method must': N_("The first parameter of a method should be self."),
    r"Incompatible return value type \(got <got>, expected <want>": N_(
        "This function should return {want}, but here it returns {got}."
    ),
    r"Missing return statement": N_(
        "This function can reach its end without a return, and then it gives None."
    ),
    r"Return value expected": N_("This return needs a value after it."),
    r"No return value expected": N_(
        "This function should not return a value: the type after -> is None, or it uses yield."
    ),
    r'Incompatible types in "yield" \(actual type "(Iterator|Generator)\[': N_(
        "This yields a whole generator. To pass on each of its values, write yield from."
    ),
    r"Incompatible types in assignment \(expression has type <got>, .* <want>\)": N_(
        "The value here should be {want}, but it is {got}."
    ),
    r'(List item \d+|Generator) has incompatible (item )?type <got>; expected "bool"': N_(
        "The items here should be numbers or True and False, but one is {got}."
    ),
    r"(List item \d+|Generator) has incompatible (item )?type <got>; expected <want>": N_(
        "The items here should be {want}, but one is {got}."
    ),
    r'Slice index must be|Invalid index type "slice': N_(
        "The ends of a slice should be int. (// gives an int, and / gives a float.)"
    ),
    r"Invalid index type <got> for <owner>; expected type <want>": N_(
        "An index of {owner} should be {want}, but this is {got}."
    ),
    r"Value of type <got> is not indexable": N_("You cannot use [...] on {got}."),
    r"Unsupported target for indexed assignment \(<got>": N_(
        "You cannot change an item of {got}. Make a new one instead."
    ),
    r"Property <name> defined in <owner> is read-only": N_(
        "You cannot change `{name}` in an object of {owner}. Make a new object instead."
    ),
    r'(Item )?<got>( of ".*")? (has no attribute "__iter__"|object is not iterable)': N_(
        "You cannot loop over {got}, or unpack it."
    ),
    r"Unsupported operand types for (?P<sign>.+) \(<left> and <got>": N_(
        "You cannot use {sign} between {left} and {got}."
    ),
    r"Unsupported (left |right )?operand type for (unary )?(?P<sign>.+) \(<got>": N_(
        "You cannot use {sign} on {got}."
    ),
    r"<owner> has no attribute <name>": N_("There is no attribute or method `{name}` in {owner}."),
    r"Name <name> is not defined": N_("The name `{name}` is not defined."),
}
_SHORT_TYPES = {
    r"(Traced\w*|_lru_cache_wrapper|Callable)\[.*|def .*|overloaded function": "function",
    r"Iterable\[(_\w+|Any|Never|object)\]": "Iterable",
    r"SupportsIndex.*": "int",
    r"ScoredGame\[.*\] \| GameWithWinner\[.*|(Scored)?Game\[Never\]": "Game",
    r"Puzzle\[Never\]": "Puzzle",
    r"Position\[Never\]": "Position",
}
_MEANINGS = {
    r"Sized": N_("Sized means something with a length, such as a list."),
    r"Iterable\[.*": N_("Iterable means something to loop over, such as a list."),
    r"Hashable": N_("Hashable means a value that can be a key, such as a tuple."),
    r"(Scored)?Game\[.*": N_("Game means a frozen dataclass with moves, play and outcome."),
    r"Puzzle\[.*": N_("Puzzle means a frozen dataclass with moves, play and is_goal."),
    r"Position\[.*": N_("Position means a frozen dataclass with moves and play."),
}


def worded(complaint: Complaint, cell: ParsedCell, hint: str | None) -> str:
    """The complaint as it is printed."""
    text = _in_plain_words(complaint)
    notes = complaint.notes if text is None and len(complaint.notes) <= _MOST_NOTES else ()
    heading = tr(
        "Type check, line {line}: {words}", line=complaint.line, words=text or complaint.text
    )
    quoted = cell.lines[complaint.line - 1].strip()
    return "\n".join([heading, f"    {quoted}", *(f"  {n}" for n in ([hint] if hint else notes))])


def _in_plain_words(complaint: Complaint) -> str | None:
    if is_about_maybe_none(complaint):
        return tr('A value here may be None. Test it with "is not None" before you use it.')
    for pattern, text in _REWORDINGS.items():
        found = re.match(re.sub(r"(?<!P)<(\w+)>", r'"(?P<\1>[^"]*)"', pattern), complaint.text)
        if found and (complaint.callee or "{callee}" not in text):
            written = {name: part.replace('"', "") for name, part in found.groupdict("").items()}
            parts = {name: _shortened(part) for name, part in written.items()}
            if "want" in parts and parts["want"] == parts["got"]:  # two kinds of function
                parts = written
            said = [tr(text, callee=f"{complaint.callee}()", **parts)]
            want = written.get("want", "")
            said += [tr(meaning) for kind, meaning in _MEANINGS.items() if re.fullmatch(kind, want)]
            if complaint.meant:
                said.append(tr("Did you mean `{name}`?", name=complaint.meant))
            return prose(*said)
    return None


def _shortened(part: str) -> str:
    return next((short for kind, short in _SHORT_TYPES.items() if re.fullmatch(kind, part)), part)

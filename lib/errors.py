"""Why a search may give no answer."""


class LimitError(ValueError):
    """The search reached its limit of positions, time or memory."""


class EndlessPlayError(ValueError):
    """A position can be reached again from itself, so play need never end."""


class RulesError(ValueError):
    """The rules do not make clear whose turn it is, whether play is over, or who has won."""

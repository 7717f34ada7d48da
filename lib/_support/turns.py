from lecturekit.engine.turns import *  # noqa: F403

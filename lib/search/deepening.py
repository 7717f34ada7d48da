from lecturekit.engine.deepening import *  # noqa: F403

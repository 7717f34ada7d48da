from lecturekit.engine.inspection import *  # noqa: F403

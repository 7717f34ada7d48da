from lecturekit.engine.referee import *  # noqa: F403

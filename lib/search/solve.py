from lecturekit.engine.solve import *  # noqa: F403

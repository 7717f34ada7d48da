from lecturekit.limits.meter import *  # noqa: F403

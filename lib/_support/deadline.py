from lecturekit.limits.deadline import *  # noqa: F403

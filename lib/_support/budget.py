from lecturekit.limits.budget import *  # noqa: F403

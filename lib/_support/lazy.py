from lecturekit.common.lazy import *  # noqa: F403

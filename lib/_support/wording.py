from lecturekit.common.printing import *  # noqa: F403

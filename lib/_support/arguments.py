from lecturekit.common.arguments import *  # noqa: F403

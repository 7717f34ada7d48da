"""`@trace`: watch the calls that a function makes."""

from lecturekit.tracing.calls import Call
from lecturekit.tracing.decorator import Traced, trace
from lecturekit.tracing.record import Trace
from lecturekit.tracing.runaway import Runaway, RunawayKind

__all__ = ["Call", "Runaway", "RunawayKind", "Trace", "Traced", "trace"]

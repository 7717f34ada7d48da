"""For the tests against OpenSpiel, which `make test-exhaustive` installs where it can."""

import platform
import sys

import pytest

_INTEL_MAC = (sys.platform, platform.machine()) == ("darwin", "x86_64")
_NO_WHEEL = _INTEL_MAC or sys.version_info >= (3, 15)


def against_open_spiel(test):
    skipped = pytest.mark.skipif(_NO_WHEEL, reason="OpenSpiel has no wheel for this system")
    return pytest.mark.exhaustive(skipped(test))

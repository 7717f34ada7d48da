from itertools import count, pairwise

import pytest

from lecturekit.tournament import local
from lecturekit.tournament.ladder import RUNGS
from lib import ladder, tournament
from lib.games import Mancala
from tests.mancala_players import depth_four


@pytest.mark.parametrize(
    ("lower", "higher"),
    [*pairwise(RUNGS[:-1]), pytest.param(*RUNGS[-2:], marks=pytest.mark.exhaustive)],
)
def test_each_rung_beats_the_one_below(lower, higher):
    players = {rung.name: rung.player for rung in (lower, higher)}
    best, other = tournament(Mancala(), players, openings=5, seconds=600).standings
    assert best.name == higher.name and best.points > other.points


def test_a_player_climbs_until_a_match_is_not_won():
    result = ladder(RUNGS[1].player)
    assert result.climbed == 1 and repr(result).count("not reached") == 2


@pytest.mark.exhaustive
def test_the_projects_last_milestone_climbs_all_but_the_top_rung():
    result = ladder(depth_four, seconds=600)
    assert result.climbed == 3
    assert "climbed 3 of the 4 rungs" in repr(result)
    assert len(result.between("you", "random")) == 6  # six wins decide a match of ten


def test_a_broken_player_stays_at_the_bottom_and_is_told_why():
    result = ladder(lambda game: None)
    assert result.climbed == 0
    assert repr(result).count("not reached") == 3
    assert "Is a return missing?" in result._repr_html_()


def test_it_warns_of_a_move_that_is_too_slow_for_the_class(monkeypatch):
    assert "more than 1 second" not in repr(ladder(RUNGS[0].player))
    monkeypatch.setattr(local, "process_time", count(0, 2).__next__)
    assert "more than 1 second" in repr(ladder(RUNGS[0].player))


def test_a_move_instead_of_a_player_is_refused():
    with pytest.raises(TypeError, match="no brackets"):
        ladder(2)

import json
import random
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import pytest

from pairing.cli import main
from pairing.event import Result, Scoring
from pairing.round_robin import schedule
from pairing.scorecards import scorecards
from pairing.standings import standings
from pairing.trf import write_trf
from tests.events import event, round_robin

CODES = ("DE", "SB", "SB/C1", "KS", "WIN", "BPG", "PS", "REP", "STD", "ARO", "TPR", "APRO")
PAID_REST = Scoring(rest=Fraction(1))


def marked(event_, numbers, **marks):
    players = (replace(p, **marks) if p.number in numbers else p for p in event_.players)
    return replace(event_, players=tuple(players))


@pytest.mark.parametrize("seed", range(30))
def test_the_others_stand_as_if_the_number_had_been_vacant(seed):
    rng = random.Random(seed)
    size, cycles = rng.randint(4, 9), rng.randint(1, 2)
    gone = sorted(rng.sample(range(1, size + 1), rng.randint(1, size // 2 - 1)))
    whole = round_robin(size, rng.choices(list(Result), k=99), cycles=cycles, tiebreaks=CODES)
    rated = (
        replace(p, rating=None if p.number in gone else 1500 + p.number) for p in whole.players
    )
    whole = marked(replace(whole, players=tuple(rated)), gone, annulled=True)
    rounds = tuple(
        replace(due, games=tuple(g for g in had.games if not {g.white, g.black} & set(gone)))
        for had, due in zip(whole.rounds, schedule(size, cycles=cycles, vacant=gone), strict=True)
    )
    if not all(round_.games for round_ in rounds):
        whole = replace(whole, tiebreaks=tuple(code for code in CODES if code != "PS"))
    never = replace(whole, rounds=rounds, players=tuple(p for p in whole.players if p.rating))
    for after in (None, 0, 2):
        table, expected = standings(whole, after_round=after), standings(never, after_round=after)
        assert table.codes == whole.tiebreaks
        assert table.rows[: -len(gone)] == expected.rows
        assert [row.number for row in table.rows if row.annulled] == gone
        for row in expected.rows:
            assert table.explain(row.number).accounts == expected.explain(row.number).accounts
            assert standings(whole).performance(row.number) == standings(never).performance(
                row.number
            )


def test_an_annulled_player_comes_last_with_nothing():
    left = marked(event("1>4 2=3 | 4?3 1?2 | 2?4 3?1"), [1], annulled=True)
    table = standings(left)
    row = table.rows[-1]
    assert (row.number, row.rank, row.points, row.played, row.annulled) == (1, 4, 0, 0, True)
    assert row.values == (None, None, None)
    assert [account.value for account in table.explain(1).accounts] == [None, None, None]
    assert table.explain(4).below is None
    assert standings(left).performance(1).games == 0
    assert scorecards(left)[1].points == 1


def test_everybody_annulled():
    table = standings(marked(event("1>2"), [1, 2], annulled=True))
    assert [(row.number, row.rank) for row in table.rows] == [(1, 1), (2, 2)]


def test_a_struck_game_does_not_score_as_a_rest():
    left = marked(event("1>4 2=3", scoring=PAID_REST), [1], annulled=True)
    assert standings(left).row(4).points == 0


@pytest.mark.parametrize(
    ("round_", "points"),
    [("1-+2 3?4 5", 0), ("1-+2 3=4 5", 1), ("1-+2 3+-4 5", 1), ("1=2 3?4 5", 1), ("1-+2 5", 1)],
)
def test_a_leavers_forfeit_starts_a_round_only_if_it_has_no_other_game(round_, points):
    left = marked(event(round_, scoring=PAID_REST), [1], withdrawn=True)
    assert standings(left).row(5).points == points


def test_command_line(tmp_path, capsys):
    path = tmp_path / "event.trf"
    path.write_text(write_trf(marked(round_robin(4, [Result.WHITE_WINS] * 2), [1], annulled=True)))
    assert main(["standings", str(path), "--json"]) == 0
    *others, last = json.loads(capsys.readouterr().out)
    assert (last["number"], last["rank"], last["points"], last["annulled"]) == (1, 4, 0, True)
    assert not any("annulled" in row for row in others)
    assert main(["standings", str(path)]) == 0
    assert " ".join(capsys.readouterr().out.splitlines()[-1].split()) == (
        "- 1 Player 1 (annulled) 0 - - -"
    )


def test_the_codes_are_imported_without_the_calculation():
    script = "import sys, pairing.standings; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "pairing.standings.codes" in run.stdout.split()
    assert "pairing.standings.ranking" not in run.stdout.split()

"""A preview shows what the action then does, and leaves no trace."""

import pytest
from django.db import transaction

from pairing.event import Result
from tests import stage
from tests.stage import BY, entry_of, fresh, manage, text
from tournaments.core.actions import Refusal
from tournaments.core.previews import preview
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.formats.round_robin.withdrawals.actions import withdraw
from tournaments.models import Tournament
from tournaments.results.actions import set_result
from tournaments.standings.lines import standings_lines


@pytest.mark.django_db(transaction=True)
def test_a_preview_leaves_no_trace(club):
    tournament = stage.round_robin(club, 4)
    before, lines, sent = fresh(tournament), tournament.history.count(), []
    revision, board = tournament.revision, before.boards[0]

    def change(trial):
        set_result(trial, BY, board.id, Result.DRAW)
        transaction.on_commit(lambda: sent.append("notice"))

    assert preview(tournament, change).board(board.id).result is Result.DRAW
    assert tournament.revision == Tournament.objects.get().revision == revision
    assert (fresh(tournament).event, tournament.history.count(), sent) == (before.event, lines, [])
    set_result(tournament, BY, board.id, Result.WHITE_WINS)  # the revision that the preview had
    assert shared_snapshot(tournament).board(board.id).result is Result.WHITE_WINS


def test_a_preview_is_refused_like_its_action(club, owner_client):
    tournament = stage.round_robin(club, 4)
    stage.play(tournament)
    Tournament.objects.update(state=Tournament.State.FINISHED)
    entry = tournament.entries.first()
    with pytest.raises(Refusal, match="finished"):
        preview(tournament, lambda trial: withdraw(trial, BY, entry.pk, annul=True))
    assert "Reopen it" in text(owner_client.get(manage(tournament, "leave", entry.pk), follow=True))


@pytest.mark.parametrize(("annul", "shown"), [(False, "standing"), (True, "annulled")])
def test_a_second_withdrawal_gives_what_it_promised(club, owner_client, annul, shown):
    tournament = stage.round_robin(club, ["Ed", "Gus", "Ada", "Bea", "Cem", "Dov"])
    for board in stage.boards(tournament, 1):
        set_result(tournament, BY, board.id, Result.DRAW)
    withdraw(tournament, BY, entry_of(tournament, "Ed").pk, annul=False)
    gus = entry_of(tournament, "Gus").pk

    def table(lines):
        return {line.person.name: (line.place, line.points) for line in lines}

    outlook = owner_client.get(manage(tournament, "leave", gus)).context["outlook"]
    assert table(outlook.standing)["Gus"][1] == "½"
    withdraw(tournament, BY, gus, annul=annul)
    assert table(getattr(outlook, shown)) == table(standings_lines(fresh(tournament)))

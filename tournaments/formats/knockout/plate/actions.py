"""Drawing the plate, and undoing that."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.people import Person
from tournaments.core.snapshot import Snapshot
from tournaments.formats.knockout.advancing import advance
from tournaments.formats.knockout.brackets import brackets, entrants, plate_of
from tournaments.formats.knockout.draw.actions import listed_entries, seeded
from tournaments.formats.knockout.names import PLATE
from tournaments.formats.knockout.options import KEY, DrawMethod, options
from tournaments.formats.knockout.rounds import drop_rounds, lay_out
from tournaments.models import Tournament
from tournaments.results.losses import lost_with


def eligible(snapshot: Snapshot) -> list[Person]:
    beaten = brackets(snapshot)[0].tree.lost_first_match()
    return [
        one for one in snapshot.people.values() if one.id in beaten and not one.player.withdrawn
    ]


def undecided(snapshot: Snapshot) -> int:
    """How many matches are still somebody's first, so that their losers may yet qualify."""
    tree = brackets(snapshot)[0].tree
    waiting = (node for nodes in tree.rounds for node in nodes if not node.verdict.over)
    tried = {side for node in tree if node.contested and node.verdict.over for side in node.sides}
    return sum(any(side and side not in tried for side in node.sides) for node in waiting)


def has_plate(tournament: Tournament) -> bool:
    return tournament.format == KEY and tournament.started and options(tournament).plate


@action
def draw_plate(tournament: Tournament, by: str, entry_ids: Collection[int]) -> None:
    require_open(tournament)
    if not has_plate(tournament):
        raise Refusal(_("This event has no plate. Choose one in its settings."))
    snapshot = snapshot_of(tournament)
    if plate := plate_of(brackets(snapshot)):
        if set(entrants(plate)) != set(entry_ids):
            raise Refusal(_("The plate has just been drawn with other players."))
        return
    if not set(entry_ids) <= {person.id for person in eligible(snapshot)}:
        raise Refusal(_("A result has just changed. Here are those who may play in the plate."))
    entries = [entry for entry in listed_entries(tournament) if entry.pk in entry_ids]
    if len(entries) < 2:
        raise Refusal(_("A plate needs at least two players."))
    lay_out(tournament, PLATE, seeded(entries, DrawMethod(options(tournament).draw_method)))
    record(tournament, by, "plate-drawn", players=[entry.player_id for entry in entries])
    advance(tournament, by)


@action
def undo_plate(tournament: Tournament, by: str, accepted: Accepted = None) -> None:
    snapshot = snapshot_of(tournament)
    plate = plate_of(brackets(snapshot)) if has_plate(tournament) else None
    if plate is None:
        return
    require_open(tournament)
    boards = [board for node in plate.tree for board in plate.games(node)]
    if any(board.result and not board.by_withdrawal for board in boards):
        raise Refusal(_("The draw cannot be undone while a game has a result. Clear those first."))
    losses = [_("The bracket as it was drawn."), *lost_with(tournament, boards)]
    require_accepted(accepted, _("Undo the draw of the plate"), losses)
    tournament.matches.filter(bracket=PLATE).delete()
    rows = tournament.rounds.filter(stage__gt=plate.before).order_by("number")
    drop_rounds(tournament, list(rows))
    record(tournament, by, "plate-undone")

"""What players may do themselves, through their private links."""

from django.utils.translation import gettext as _

from pairing.event import Colour, Outcome
from tournaments.core.actions import Refusal, action, board_action, record
from tournaments.core.availability import Desk, Reason, announced, give_up_tick, mark_away
from tournaments.core.board_changes import confine_to
from tournaments.core.formats import format_of
from tournaments.core.rounds import record_board
from tournaments.formats.paired.attendance import check_in as ticking
from tournaments.formats.paired.attendance.actions import attending_entry, away_byes
from tournaments.models import A_PLAYER, Capacity, Claim, Entry, Game, Seat, Tournament
from tournaments.results.actions import set_result
from tournaments.results.claims import claimed_result


@board_action
def report(tournament: Tournament, entry_id: int, game_id: int, outcome: Outcome) -> None:
    """Keep a claim. Once the opponent's says the same, it becomes the result."""
    seats = Seat.objects.filter(
        game__in=Game.objects.filter(pk=game_id), round__tournament=tournament
    )
    own = seats.filter(entry=entry_id).select_related("game__round", "entry").first()
    if own is None or own.game is None:
        raise Refusal(_("This is no longer your game: the pairing has changed."))
    game, result = own.game, claimed_result(outcome, Colour(own.colour))
    if game.result == result:
        return
    if game.result:
        raise Refusal(
            _("This game already has another result. If it is wrong, tell the organiser.")
        )
    if not tournament.players_report or tournament.finished:
        raise Refusal(_("Please give your result to the organiser."))
    if game.claims.filter(entry=entry_id, outcome=outcome).exists():
        return
    other = seats.exclude(entry=entry_id).get()
    if game.claims.filter(entry=other.entry_id, outcome=result.outcome(Colour(other.colour))):
        set_result(tournament, A_PLAYER, game.pk, result)
    else:
        Claim.objects.update_or_create(game=game, entry_id=entry_id, defaults={"outcome": outcome})
        confine_to(tournament, game)
        facts = {"player": own.entry.player_id, "claim": result}
        record_board(tournament, A_PLAYER, "claimed", game, **facts)


@action
def check_in(tournament: Tournament, entry_id: int, number: int | None = None) -> None:
    """Unlike the organiser's check-in, it undoes neither a withdrawal nor a bye."""
    _attending(tournament, entry_id)
    desk = Desk(tournament)
    number = number or ticking.own_round(desk, entry_id) or desk.coming
    if (row := desk.row(entry_id, number)) and announced(row):
        raise Refusal(_("You are away for round %(number)s.") % {"number": number})
    ticking.check_in(tournament, A_PLAYER, entry_id, here=True, number=number)


@action
def set_away(
    tournament: Tournament,
    entry_id: int,
    number: int,
    *,
    away: bool,
    reason: Reason = Reason.NOTICE,
) -> None:
    entry = _attending(tournament, entry_id)
    row = next(filter(announced, entry.availabilities.filter(round=number)), None)
    if bool(row) == away:
        return
    if not 1 <= number <= format_of(tournament).most_rounds(tournament):
        raise Refusal(_("This event has no round %(number)s.") % {"number": number})
    if number <= tournament.rounds.count():
        raise Refusal(
            _("Round %(number)s is already paired. Please tell the organiser.") % {"number": number}
        )
    if row is None:
        if (bye := away_byes(tournament).get(reason)) is None:
            raise Refusal(_("Please tell the organiser in person."))
        give_up_tick(tournament, entry_id, number)
        mark_away(entry_id, number, bye, reason, Capacity.PLAYER)
    elif row.said_as == Capacity.PLAYER:
        row.delete()
    else:
        raise Refusal(_("The organiser set this bye, and only the organiser can change it."))
    asked = "duty-announced" if reason == Reason.DUTY else "away-asked"
    kind = asked if away else "away-taken-back"
    record(tournament, A_PLAYER, kind, player=entry.player_id, round=number)


def _attending(tournament: Tournament, entry_id: int) -> Entry:
    if not tournament.players_attend or tournament.finished:
        raise Refusal(_("Please tell the organiser in person."))
    entry = attending_entry(tournament, entry_id)
    if entry.withdrawn:
        raise Refusal(_("You are out of this event. Ask the organiser to bring you back."))
    return entry

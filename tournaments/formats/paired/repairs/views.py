"""Mending a round that is under way."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.core.alphabets import alphabetical
from tournaments.core.formats import Ability, can
from tournaments.core.loading import snapshot_of
from tournaments.formats.paired.repairs import actions as repairs
from tournaments.formats.paired.repairs.actions import Order
from tournaments.formats.paired.waiting import free_to_play
from tournaments.models import Tournament
from tournaments.results.board_views import asking_first, posted_stamp
from tournaments.web.access import actor, managed_event
from tournaments.web.organiser import organiser_page, posted_id


def _order(request: HttpRequest, number: int) -> Order:
    seating = request.POST.get("seating", "")
    return Order(actor(request), number, seating, confirmed="confirmed" in request.POST)


@require_POST
def seat_waiting(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    tournament, order = managed_event(request, pk), _order(request, number)
    return asking_first(
        request, tournament, number, lambda: repairs.seat_the_waiting(tournament, order)
    )


def by_hand(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if request.method == "POST":
        order, first = _order(request, number), posted_id(request, "first")

        def change() -> None:
            if request.POST.get("how") == "bye":
                repairs.give_the_bye(tournament, order, first)
            else:
                repair = (
                    repairs.swap_players
                    if request.POST.get("how") == "swap"
                    else repairs.pair_by_hand
                )
                repair(tournament, order, first, posted_id(request, "second"))

        return asking_first(request, tournament, number, change)
    snapshot = snapshot_of(tournament)
    if (
        not can(tournament, Ability.REPAIRS)
        or not snapshot.rounds
        or number != len(snapshot.rounds)
    ):
        return redirect("manage-event", pk)
    boards = {
        person.id: board for board in snapshot.rounds[-1].first_games for person in board.people
    }
    people = sorted(snapshot.people.values(), key=lambda person: alphabetical(person.name))
    choices = [(p, boards.get(p.id)) for p in people if p.id in boards or not p.player.withdrawn]
    return organiser_page(
        request,
        tournament,
        "formats/paired/repair.html",
        round=snapshot.rounds[-1],
        choices=choices,
    )


def no_show(request: HttpRequest, pk: int, game_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    snapshot = snapshot_of(tournament)
    board = snapshot.board(game_id)
    if board is None or not can(tournament, Ability.REPAIRS):
        return redirect("manage-event", pk)
    if request.method == "POST":
        return asking_first(
            request,
            tournament,
            board.round,
            lambda: _mend(request, tournament, game_id, board.round),
        )
    round_ = snapshot.rounds[board.round - 1]
    free = [
        p for p in free_to_play(snapshot, round_) if p.id not in (board.white.id, board.black.id)
    ]
    if any(game.result and game.result.played for game in round_.games_on(board)):
        free = []  # a new opponent would take the place of both games
    sides = [board.people, board.people[::-1]]
    return organiser_page(
        request,
        tournament,
        "formats/paired/no_show.html",
        board=board,
        round=round_,
        free=free,
        sides=sides,
    )


def _mend(request: HttpRequest, tournament: Tournament, game_id: int, number: int) -> None:
    absent, withdraw = posted_id(request, "absent"), "withdraw" in request.POST
    if "other" in request.POST:
        order, other = _order(request, number), posted_id(request, "other")
        repairs.find_new_opponent(tournament, order, absent, other, withdraw=withdraw)
    else:
        repairs.forfeit(
            tournament, actor(request), game_id, posted_stamp(request), absent, withdraw=withdraw
        )

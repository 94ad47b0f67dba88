"""Writing rounds, as the `pairing` package describes them, into the database."""

from collections.abc import Sequence

from pairing import event
from pairing.event import Colour
from tournaments.models import Game, Round, Seat, Tournament


def store_rounds(
    tournament: Tournament, rounds: Sequence[event.Round], first: int = 1
) -> list[Round]:
    """Call with the tournament locked. The number of queries does not grow with the field."""
    entry_ids = dict(tournament.entries.values_list("number", "pk"))
    rows = Round.objects.bulk_create(
        Round(tournament=tournament, number=number, date=round_.date)
        for number, round_ in enumerate(rounds, first)
    )
    games, seats = [], []
    for row, round_ in zip(rows, rounds, strict=True):
        for board, pair in enumerate(round_.games, 1):
            game = Game(round=row, board=board, result=pair.result or "", rated=pair.rated)
            games.append(game)
            seats += [
                Seat(round=row, game=game, entry_id=entry_ids[pair.white], colour=Colour.WHITE),
                Seat(round=row, game=game, entry_id=entry_ids[pair.black], colour=Colour.BLACK),
            ]
        seats += [Seat(round=row, entry_id=entry_ids[b.player], bye=b.kind) for b in round_.byes]
    Game.objects.bulk_create(games)
    Seat.objects.bulk_create(seats)
    return rows

"""How far an event has got, from one query, for the organiser's next step."""

from dataclasses import dataclass

from django.db.models import Count, Q

from tournaments.models import Tournament


@dataclass(frozen=True, slots=True)
class RoundProgress:
    number: int
    boards: int
    missing: int


@dataclass(frozen=True, slots=True)
class Progress:
    rounds: list[RoundProgress]

    @property
    def missing(self) -> int:
        return sum(round_.missing for round_ in self.rounds)

    @property
    def untouched(self) -> bool:
        return all(round_.missing == round_.boards for round_ in self.rounds)

    @property
    def current(self) -> RoundProgress | None:
        last = self.rounds[-1] if self.rounds else None
        return next((round_ for round_ in self.rounds if round_.missing), last)


def progress(tournament: Tournament) -> Progress:
    rounds = tournament.rounds.order_by("number").annotate(
        boards=Count("games"), missing=Count("games", filter=Q(games__result=""))
    )
    return Progress(
        [RoundProgress(*row) for row in rounds.values_list("number", "boards", "missing")]
    )

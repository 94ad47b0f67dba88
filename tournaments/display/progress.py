"""How far an event has got, from one query, for the organiser's next step."""

from dataclasses import dataclass

from django.db.models import Count, Q

from tournaments.models import Draft, Tournament


@dataclass(frozen=True, slots=True)
class RoundProgress:
    id: int
    number: int
    boards: int
    missing: int


@dataclass(frozen=True, slots=True)
class Progress:
    tournament: Tournament
    rounds: list[RoundProgress]

    @property
    def to_pair(self) -> int | None:
        """The Swiss round that comes next, if one is planned."""
        planned = (self.tournament.planned_rounds or 0) if self.tournament.is_swiss else 0
        return len(self.rounds) + 1 if len(self.rounds) < planned else None

    @property
    def has_draft(self) -> bool:
        return Draft.objects.filter(tournament=self.tournament).exists()

    @property
    def first_incomplete(self) -> RoundProgress | None:
        return next((round_ for round_ in self.rounds if round_.missing), None)

    @property
    def missing(self) -> int:
        return sum(round_.missing for round_ in self.rounds)

    @property
    def untouched(self) -> bool:
        return all(round_.missing == round_.boards for round_ in self.rounds)

    @property
    def current(self) -> RoundProgress | None:
        last = self.rounds[-1] if self.rounds else None
        return last if self.tournament.is_swiss else self.first_incomplete or last


def progress(tournament: Tournament) -> Progress:
    rounds = tournament.rounds.order_by("number").annotate(
        boards=Count("games"), missing=Count("games", filter=Q(games__result=""))
    )
    return Progress(
        tournament,
        [RoundProgress(*row) for row in rounds.values_list("pk", "number", "boards", "missing")],
    )

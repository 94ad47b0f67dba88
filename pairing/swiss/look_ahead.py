"""Whether a small field can go on for some more rounds without a rematch."""

from collections.abc import Iterable, Sequence


class OutOfSteps(Exception):
    pass


class Budget:
    """Counts steps rather than time, so that every computer finds the same pairing."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps


def without(allowed: Sequence[int], pairs: Iterable[tuple[int, int]]) -> list[int]:
    left = list(allowed)
    for one, other in pairs:
        left[one] &= ~(1 << other)
        left[other] &= ~(1 << one)
    return left


def can_last(allowed: list[int], byes: list[int], rounds: int, budget: Budget) -> bool:
    """`allowed` holds each player's possible opponents as bits. Byes must go round in turn."""
    size = len(allowed)
    if not rounds:
        return True
    if size % 2 == 0:
        return _Rounds(allowed, budget).fill(rounds)
    # The bye is one more opponent, open to those whose turn comes within these rounds.
    last_turn = sorted(had + more for had in byes for more in range(rounds))[rounds - 1]
    turns = [max(0, last_turn + 1 - had) for had in byes]
    return _Rounds(allowed, budget, turns).fill(rounds)


class _Rounds:
    """Backtracking, always from the player with the fewest opponents left."""

    def __init__(self, allowed: list[int], budget: Budget, turns: list[int] | None = None) -> None:
        self.allowed = list(allowed)
        self.budget = budget
        self.turns = turns or [0] * len(allowed)  # the byes that each may still have

    def fill(self, rounds: int) -> bool:
        if not rounds:
            return True
        options = [a.bit_count() + t for a, t in zip(self.allowed, self.turns, strict=True)]
        if min(options, default=rounds) < rounds:
            return False
        everyone = (1 << len(options)) - 1
        if len(options) % 2 == 0:
            return self._seat(everyone, rounds)
        for player in sorted(range(len(options)), key=options.__getitem__):
            if self.turns[player]:
                self.turns[player] -= 1
                if self._seat(everyone ^ 1 << player, rounds):
                    return True
                self.turns[player] += 1
                if sum(self.turns) == rounds:
                    break  # this bye is needed in some round, and their order does not matter
        return False

    def _seat(self, waiting: int, rounds: int) -> bool:
        if not waiting:
            return self.fill(rounds - 1)
        self.budget.spend()
        allowed = self.allowed
        players = [player for player in range(len(allowed)) if waiting >> player & 1]
        one = min(players, key=lambda player: (allowed[player] & waiting).bit_count())
        opens_round = len(players) == len(allowed)
        for other in players:
            if allowed[one] >> other & 1:
                allowed[one] ^= 1 << other
                allowed[other] ^= 1 << one
                if self._seat(waiting ^ 1 << one ^ 1 << other, rounds):
                    return True
                allowed[one] ^= 1 << other
                allowed[other] ^= 1 << one
                if opens_round and allowed[one].bit_count() == rounds:
                    break  # likewise for this game
        return False

"""The FIDE Dutch rules (2026) taken literally: every candidate is generated, in order, and judged.

It shares nothing with the engine but the event values, and is too slow beyond about 10 players.
Numbers in comments are articles of FIDE Handbook C.04.3.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

from pairing.event import ByeKind, Colour, Outcome

WHITE, BLACK = Colour.WHITE, Colour.BLACK
NONE, MILD, STRONG, ABSOLUTE = range(4)


@dataclass(eq=False)
class Person:
    number: int
    points: Fraction = Fraction(0)
    score: Fraction = Fraction(0)  # with the virtual points of the round in hand
    colours: list = field(default_factory=list)
    floats: list = field(default_factory=list)
    met: set = field(default_factory=set)
    barred_from_bye: bool = False
    was_paired: bool = False

    @property
    def difference(self):
        return self.colours.count(WHITE) - self.colours.count(BLACK)

    @property
    def preference(self):
        """1.7: the strength and the colour."""
        if not self.colours:
            return NONE, None
        played_less = BLACK if self.difference > 0 else WHITE
        if abs(self.difference) >= 2:
            return ABSOLUTE, played_less
        if self.colours[-2:] == [self.colours[-1]] * 2:
            return ABSOLUTE, self.colours[-1].opposite
        if self.difference:
            return STRONG, played_less
        return MILD, self.colours[-1].opposite

    def floated(self, direction, rounds_ago):
        return len(self.floats) >= rounds_ago and self.floats[-rounds_ago] == direction


def pair(event):
    """The next round as a set of (White, Black), with (player, 0) for the bye. None if illegal."""
    return Judge(event).pair()


def rank(person):
    return -person.score, person.number


def descending(values):
    return sorted(values, reverse=True)


def replay(event):
    people = {player.number: Person(player.number) for player in event.players}
    scoring = event.scoring

    def set_scores(index):
        for player in event.players:
            virtual = sum(player.virtual_points[index : index + 1])
            people[player.number].score = people[player.number].points + virtual

    def unplayed(person, points, pairing_bye=False):
        person.points += points
        person.floats.append("down" if pairing_bye or points > scoring.loss else "")
        person.barred_from_bye |= pairing_bye or points == scoring.win

    for index, round_ in enumerate(event.rounds):
        set_scores(index)
        idle = set(people)
        for game in round_.games:
            white, black = people[game.white], people[game.black]
            for own, other, colour in (white, black, WHITE), (black, white, BLACK):
                idle.remove(own.number)
                own.was_paired = True
                outcome = game.result.outcome(colour) if game.result else Outcome.DRAW
                if game.result and not game.result.played:
                    unplayed(own, scoring.for_outcome(outcome))
                    continue
                own.points += scoring.for_outcome(outcome)
                own.colours.append(colour)
                own.met.add(other.number)
                level = own.score == other.score
                own.floats.append("" if level else "down" if own.score > other.score else "up")
        byes = {bye.player: bye.kind for bye in round_.byes}
        for number in idle:
            kind = byes.get(number, ByeKind.ZERO)
            unplayed(people[number], scoring.for_bye(kind), kind is ByeKind.PAIRING)
            people[number].was_paired |= kind is ByeKind.PAIRING
    set_scores(len(event.rounds))
    return people


@cache
def homogeneous(size, count):
    """3.6, 4.2, 4.3: `count` pairs of BSNs, by transpositions within exchanges, without repeats."""
    s1, s2 = range(count), range(count, size)
    exchanges = [
        (leaving, entering)
        for size in range(count + 1)
        for leaving in combinations(s1, size)
        for entering in combinations(s2, size)
    ]
    exchanges.sort(
        key=lambda swap: (
            len(swap[0]),
            sum(swap[1]) - sum(swap[0]),
            [-bsn for bsn in descending(swap[0])],
            swap[1],
        )
    )
    found = {}
    for leaving, entering in exchanges:
        top = sorted({*s1, *entering} - {*leaving})
        bottom = sorted({*s2, *leaving} - {*entering})
        for order in permutations(bottom, count):
            pairs = list(zip(top, order, strict=True))
            found.setdefault(frozenset(map(frozenset, pairs)), pairs)
    return list(found.values())


def candidates(movers, residents, count):
    """3.7, 4.4: every way to make `count` pairs in a bracket, in order."""
    for paired_movers in range(min(len(movers), count), -1, -1):
        if 2 * count - paired_movers > len(residents):
            continue
        for s1 in combinations(movers, paired_movers):
            for opponents in permutations(residents, paired_movers):
                remainder = [person for person in residents if person not in opponents]
                for pairs in homogeneous(len(remainder), count - paired_movers):
                    among_residents = [(remainder[a], remainder[b]) for a, b in pairs]
                    yield [*zip(s1, opponents, strict=True), *among_residents]


class Judge:
    def __init__(self, event):
        self.event = event
        self.round = len(event.rounds) + 1
        people = replay(event)
        here = [
            people[player.number]
            for player in event.players
            if not player.withdrawn and self.round not in dict(player.absences)
        ]
        self.field = tuple(sorted(here, key=rank))
        self.counted = sorted(n for n, p in people.items() if p.was_paired or p in here)
        self.first_colour = event.first_colour or WHITE
        self.may_meet = cache(self.may_meet)
        self.pairable = cache(self.pairable)
        self.outlook = cache(self.outlook)
        self.colours = cache(self.colours)
        self.bye_score = min(  # C5
            (
                person.score
                for person in self.field
                if not person.barred_from_bye and self.pairable(frozenset(self.field) - {person})
            ),
            default=None,
        )

    def pair(self):
        if not self.completable(self.field):
            return None
        boards, movers, lower = set(), (), self.field
        while lower:
            residents, lower = self.split(lower)
            pairs, movers = min(
                self.fullest(movers, residents, lower),
                key=lambda candidate: self.quality(*candidate, residents, lower),
            )
            boards |= {tuple(person.number for person in self.colours(*two)) for two in pairs}
        return boards | {(person.number, 0) for person in movers}

    @staticmethod
    def split(players):
        group = tuple(person for person in players if person.score == players[0].score)
        return group, players[len(group) :]

    def topscorer(self, person):
        last = self.round == self.event.planned_rounds
        return last and person.score > (self.round - 1) * self.event.scoring.win / 2

    def may_meet(self, a, b):
        """C1, C3 and forbidden pairs."""
        if b.number in a.met or any(
            {a.number, b.number} <= set(group.players)
            and group.first_round <= self.round <= (group.last_round or self.round)
            for group in self.event.forbidden
        ):
            return False
        clash = a.preference == b.preference and a.preference[0] == ABSOLUTE
        return not clash or self.topscorer(a) or self.topscorer(b)

    def pairable(self, players):
        if not players:
            return True
        first, *others = players
        return any(
            self.may_meet(first, other) and self.pairable(players - {first, other})
            for other in others
        )

    def completable(self, players):
        """C2, C4 and C5."""
        if len(players) % 2 == 0:
            return self.pairable(frozenset(players))
        return any(
            person.score == self.bye_score
            and not person.barred_from_bye
            and self.pairable(frozenset(players) - {person})
            for person in players
        )

    def fullest(self, movers, residents, lower):
        """The legal candidates with the most pairs (C6), each with its downfloaters."""
        bracket = movers + residents
        for count in range(len(bracket) // 2, -1, -1):
            found = []
            for pairs in candidates(movers, residents, count):
                if all(self.may_meet(*two) for two in pairs):
                    down = tuple(p for p in bracket if not any(p in two for two in pairs))
                    if (lower or len(down) <= 1) and self.completable(down + lower):
                        found.append((pairs, down))
            if found:
                return found
        raise AssertionError("An earlier bracket broke C4.")

    def outlook(self, down, lower):
        """C8: the best that the next bracket can do on C6 and C7."""
        if not lower:
            return ()
        return min(
            (len(next_down), descending(person.score for person in next_down))
            for _, next_down in self.fullest(down, *self.split(lower))
        )

    def quality(self, pairs, down, residents, lower):
        score = residents[0].score
        leads_to_bye = len(self.field) % 2 and score <= self.bye_score and len(down) == 1
        seats = [
            (person, colour, any(map(self.topscorer, two)))
            for two in pairs
            for person, colour in zip(self.colours(*two), Colour, strict=True)
        ]
        at_top = [[*person.colours, colour] for person, colour, top in seats if top]
        denied = [p.preference[0] for p, colour, _ in seats if p.preference[1] is colour.opposite]
        criteria = [
            descending(person.score for person in down),  # C7
            self.outlook(down, lower),  # C8
            self.round - 1 - len(down[0].colours) if leads_to_bye else 0,  # C9
            sum(abs(had.count(WHITE) - had.count(BLACK)) > 2 for had in at_top),  # C10
            sum(had[-3:] == [had[-1]] * 3 for had in at_top),  # C11
            len(denied),  # C12
            denied.count(STRONG),  # C13
        ]
        mixed = [(mover, resident) for mover, resident in pairs if mover.score > score]
        for ago in 1, 2:  # C14 to C17
            criteria.append(sum(p.floated("down", ago) for p in down if p in residents))
            criteria.append(sum(resident.floated("up", ago) for _, resident in mixed))
        for ago in 1, 2:  # C18 to C21
            limbo = [p for p in down if p not in residents and p.floated("down", ago)]
            criteria.append(descending(person.score for person in limbo))
            criteria.append(descending(m.score - score for m, r in mixed if r.floated("up", ago)))
        return criteria

    def colours(self, a, b):
        """5.2: White, then Black."""
        high, low = sorted((a, b), key=rank)
        return (high, low) if self.colour_of_higher(high, low) is WHITE else (low, high)

    def colour_of_higher(self, high, low):
        (high_strength, high_wish), (low_strength, low_wish) = high.preference, low.preference
        if high_wish is None and low_wish is None:
            odd = self.counted.index(high.number) % 2 == 0
            return self.first_colour if odd else self.first_colour.opposite
        if high_wish != low_wish:
            return high_wish or low_wish.opposite
        if high_strength != low_strength:
            return high_wish if high_strength > low_strength else high_wish.opposite
        if high_strength == ABSOLUTE and abs(high.difference) != abs(low.difference):
            return high_wish if abs(high.difference) > abs(low.difference) else high_wish.opposite
        for own, other in zip(reversed(high.colours), reversed(low.colours), strict=False):
            if own != other:
                return other
        return high_wish

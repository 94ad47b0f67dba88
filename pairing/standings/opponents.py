"""Tie-breaks on the opponents' scores (articles 8 and 9), with unplayed rounds (16)."""

from pairing.scorecards import ByeLine, GameLine, Line
from pairing.standings.codes import Tiebreak
from pairing.standings.field import Field
from pairing.standings.terms import Note, Term


def buchholz(field: Field, number: int, tiebreak: Tiebreak) -> list[Term]:
    """Each round's opponent, real or dummy, with their score."""
    terms = []
    cards, adjusted = field.cards, field.adjusted
    forfeits_are_games = tiebreak.forfeits or not field.swiss
    for line in cards[number].lines:
        if isinstance(line, ByeLine):
            if field.swiss:
                terms.append(_dummy(field, number, line))
        elif line.played or (line.outcome and forfeits_are_games):
            score = adjusted[line.opponent]
            note = None if score == cards[line.opponent].units else Note.ADJUSTED
            terms.append(Term(line, score, score, note))
        elif line.outcome:
            terms.append(_dummy(field, number, line))
    return terms


def fore_buchholz(field: Field, number: int, tiebreak: Tiebreak) -> list[Term]:
    return [
        term._replace(note=Note.FORE)
        if term.note is None
        and isinstance(term.line, GameLine)
        and term.value != field.cards[term.line.opponent].units
        else term
        for term in buchholz(field.fore, number, tiebreak)
    ]


def sonneborn_berger(field: Field, number: int, tiebreak: Tiebreak) -> list[Term]:
    """Each opponent's score, times the points taken from them."""
    return [
        Term(line, score * line.units, score, note)
        for line, score, _, note in buchholz(field, number, tiebreak)
    ]


def koya(field: Field, number: int, tiebreak: Tiebreak) -> list[Term]:
    """Points taken from those who have at least half of what their rounds so far offered."""
    terms = []
    for game in field.cards[number].finished:
        card = field.cards[game.opponent]
        if field.swiss:
            score, rounds = card.units, len(field.counted(game.opponent))
        else:
            score, rounds = card.game_units, len(card.finished)
        if 2 * score >= field.win * rounds + tiebreak.limit * field.unit:
            terms.append(Term(game, game.units, score))
        else:
            terms.append(Term(game, 0, score, Note.BELOW_THRESHOLD))
    return terms


def _dummy(field: Field, number: int, line: Line) -> Term:
    """The opponent imagined for an unplayed round has the player's own score, up to a cap."""
    if isinstance(line, GameLine):
        cap, note = field.adjusted[line.opponent], Note.DUMMY_AS_OPPONENT
    else:
        cap, note = field.draw * len(field.event.rounds), Note.DUMMY_AS_DRAWS
    own = field.cards[number].units
    return Term(line, cap, cap, note) if cap < own else Term(line, own, own, Note.DUMMY)

"""Bringing the matches into line with the results. Whatever changes a match ends with this."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from pairing.event import ByeKind, Colour
from pairing.knockout import Node, first_has_white
from pairing.teams import TeamSystem
from tournaments.core.actions import Refusal, record
from tournaments.core.loading import snapshot_of
from tournaments.core.options import options_of
from tournaments.core.sentences import isolated
from tournaments.formats.teams.cup.ties import Tie
from tournaments.formats.teams.cup.tree import Cup, cup_of
from tournaments.formats.teams.options import LeagueOptions
from tournaments.formats.teams.rows import match_facts
from tournaments.models import Game, Match, Tournament


def advance(tournament: Tournament, by: str) -> list[Tie]:
    """Returns the matches that it took away, and refuses to take one that has a result.

    Call it with the tournament locked. In a league or a Swiss it does nothing.
    """
    if tournament.format != TeamSystem.KNOCKOUT or not tournament.started:
        return []
    gone: list[Tie] = []
    while True:
        cup = cup_of(snapshot_of(tournament))
        gone += _take_away(tournament, by, cup)
        _seat_byes(tournament, cup)
        made = [_match(tournament, cup, n) for n in cup.tree if n.contested and not cup.tie_at(n)]
        Match.objects.bulk_create(made)
        if not any(match.forfeit for match in made):  # or else a walkover leads on
            break
    level = [tie.id for tie in cup.ties if tie.level]
    tournament.matches.filter(pk__in=level).update(level=True)
    decided = tournament.matches.filter(level=True).exclude(pk__in=level)
    decided.update(level=False, awarded_to=None, awarded_by="")
    return gone


def as_losses(gone: Iterable[Tie]) -> list[str]:
    message = _("The match %(home)s – %(away)s (%(round)s), with its line-ups and its date.")
    return [message % named(tie) for tie in gone]


def named(tie: Tie) -> dict[str, object]:
    home, away = (isolated(side.name) for side in tie.sides)
    return {"home": home, "away": away, "round": tie.round_name}


def _take_away(tournament: Tournament, by: str, cup: Cup) -> list[Tie]:
    due = {tie.id for node in cup.tree if (tie := cup.tie_at(node))}
    needless = [tie for tie in cup.ties if tie.id not in due]
    for tie in reversed(needless):
        given_up = tie.forfeit and not Match.objects.get(pk=tie.id).by_withdrawal
        if given_up or tie.award or any(game.result for game in tie.games):
            message = _(
                "That would undo %(white)s – %(black)s (%(round)s), which has a result. "
                "Clear that result first."
            )
            facts = named(tie)
            raise Refusal(message % (facts | {"white": facts["home"], "black": facts["away"]}))
    for tie in needless:
        Game.objects.filter(match=tie.id).delete()
        Match.objects.filter(pk=tie.id).delete()
        record(tournament, by, "match-taken-away", **match_facts(tie))
    return needless


def _seat_byes(tournament: Tournament, cup: Cup) -> None:
    due = {(*node.slot[:2], node.winner) for node in cup.tree if node.winner and not node.contested}
    byes = tournament.matches.filter(away=None)
    held = {(one.stage, one.position, one.home_id): one.pk for one in byes}
    byes.filter(pk__in=[pk for bye, pk in held.items() if bye not in due]).delete()
    Match.objects.bulk_create(
        Match(tournament=tournament, stage=stage, position=at, home_id=team, bye=ByeKind.PAIRING)
        for stage, at, team in sorted(due.difference(held))
    )


def _match(tournament: Tournament, cup: Cup, node: Node[int]) -> Match:
    """Teams take turns at home, by the rule by which players take turns with White."""
    first, second = filter(None, map(cup.side, filter(None, node.sides)))

    def last_turn(team_id: int) -> Colour | None:
        met = [tie for tie in map(cup.tie_at, cup.tree.path(team_id)) if tie and not tie.walkover]
        return (Colour.WHITE if met[-1].home.id == team_id else Colour.BLACK) if met else None

    turns = last_turn(first.id), last_turn(second.id)
    in_order = first_has_white(node.slot.position, first.number < second.number, turns)
    home, away = (first, second) if in_order else (second, first)
    left = home.withdrawn or away.withdrawn
    return Match(
        tournament=tournament,
        stage=node.slot.round,
        position=node.slot.position,
        home_id=home.id,
        away_id=away.id,
        home_has_white=not options_of(tournament, LeagueOptions).visitors_have_white,
        forfeit="".join("-" if side.withdrawn else "+" for side in (home, away)) if left else "",
        by_withdrawal=left,
    )

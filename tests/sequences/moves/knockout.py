"""A knock-out. The model learns which games come and go, and then judges whether they should."""

from collections import Counter, defaultdict

from tests.sequences.model import Game, seats_on
from tests.sequences.moves.entries import welcome
from tests.sequences.moves.events import change
from tests.sequences.moves.results import USUAL, label, tap
from tests.sequences.registry import check, hear, move, starts
from tests.stage import BY, new_event
from tournaments.formats.knockout.draw import actions as draw
from tournaments.formats.knockout.field import actions as field
from tournaments.formats.knockout.options import DrawMethod
from tournaments.formats.knockout.plate import actions as plate
from tournaments.models import Tournament
from tournaments.player_links.agreed_days import agree_day

starts(
    "knockout",
    {"plate": True},
    {"plate": True, "play_offs": "", "third_place": True},
    {"match_games": 2, "play_offs": "1", "match_decider": "sudden-death"},
    {"plate": True, "fresh_draws": True, "third_place": True},
)


def knockout(format_):
    return format_.key == "knockout"


def _running(walk):
    return knockout(walk.now.format) and bool(walk.model.rounds) and not walk.model.finished


def _real(game):
    return bool(game.result) and not game.by_withdrawal


@hear("changed", formats=knockout)
def follow_the_bracket(walk):
    """No result, report or day is lost or changed, whatever becomes of the rounds."""
    model, now = walk.model, walk.now
    old = dict(model.by_id or {})
    days = {pk: model.day(game) for pk, game in old.items()}
    renumbered = model.rounds and len(model.rounds) != len(now.rounds)
    model.rounds, model.by_id = [seats_on(sheet) for sheet in now.rounds], {}
    if renumbered and now.rounds:
        model.dates = {number: when.date for number, when in now.plan.items()}
    for board in now.boards:
        shown = model.seat(board.round, board.white.id)
        game = old.pop(board.id, shown)
        if game is shown:  # a tie-break takes the agreed day, unseen while that is its round's too
            game.moved_to = next(row["date"] for row in walk.rows["game"] if row["id"] == board.id)
        if not _real(game):
            assert game is shown or not _real(shown), f"{label(board)} got a result by itself"
            game.white, game.black = shown.players
            game.result, game.by_withdrawal = shown.result, shown.by_withdrawal
        model.by_id[board.id] = game
        model.rounds[board.round - 1] |= dict.fromkeys(game.players, game)
        assert days.get(board.id, board.day) == board.day, f"{label(board)} changed its day"
    assert not any(map(_real, old.values())), "a game with a result has gone"
    model.by_id = model.by_id or None


@move(draw.start_knockout, weight=8, formats=knockout)
def draw_the_bracket(walk, page):
    walk.only_if(not page.rounds)
    model, method = walk.model, walk.pick(DrawMethod)
    order = [person.id for person in page.people.values()] if walk.chance(0.5) else None
    seen_all = order is None or set(order) == set(model.players)
    allowed = knockout(walk.now.format) and not model.rounds and seen_all and len(model.players) > 1
    walk.send(f"seed by {method}", draw.start_knockout, BY, method, order, allowed=allowed)


@move(draw.undo_bracket, weight=2, formats=knockout, needs=draw_the_bracket)
def undo_the_bracket(walk, page):
    walk.only_if(page.rounds and (walk.chance(0.1) or not any(b.result for b in page.boards)))
    allowed = _running(walk) and not any(map(_real, walk.model.games()))
    if (
        walk.send("undo the bracket", draw.undo_bracket, BY, accepted="", allowed=allowed)
        and allowed
    ):
        for entrant in walk.model.players.values():
            entrant.withdrawn = False


@move(weight=5, formats=knockout)
def play_the_earliest_game(walk, page):
    waiting = [board for board in page.boards if not board.result]
    tap(walk, walk.pick(waiting[:2]), walk.pick(USUAL))


@move(field.set_withdrawn, weight=2, formats=knockout)
def leave_or_rejoin_the_bracket(walk, page):
    walk.only_if(page.rounds)
    gone = [person for person in page.people.values() if person.player.withdrawn]
    person = walk.pick(gone) if gone and walk.chance(0.7) else walk.person(page)
    leaves, entrant = not person.player.withdrawn, walk.model.players.get(person.id)
    allowed = (leaves or None) if _running(walk) and entrant else False
    words = f"{'withdraw' if leaves else 'bring back'} {person.name}"
    if walk.send(words, field.set_withdrawn, BY, person.id, withdrawn=leaves, allowed=allowed):
        entrant.withdrawn = leaves


@move(plate.draw_plate, plate.undo_plate, weight=2, formats=knockout, needs=play_the_earliest_game)
def draw_or_undo_the_plate(walk, page):
    walk.only_if(page.rounds and page.tournament.options["plate"])
    if any(row.bracket == "plate" for row in page.matches):
        walk.send("undo the plate", plate.undo_plate, BY, accepted="")
    else:
        ids = [person.id for person in plate.eligible(page)]
        walk.only_if(len(ids) > 1)
        words = f"draw the plate for {walk.names(ids)}"
        walk.send(words, plate.draw_plate, BY, ids, allowed=_running(walk) and None)


@move(field.take_qualifiers, weight=2, formats=knockout)
def take_a_qualifier(walk, page):
    walk.only_if(knockout(walk.now.format) and not walk.model.rounds and len(page.people) < 8)
    name = walk.new_name()
    group = new_event(walk.club, [name])
    Tournament.objects.filter(pk=group.pk).update(state=Tournament.State.FINISHED)
    group.refresh_from_db()
    walk.reread()
    assert walk.send(f"{name} qualifies", field.take_qualifiers, BY, [group], 1)
    assert walk.now.people[1].name == name
    welcome(walk, [name])
    group.delete()
    walk.reread()


@move(agree_day, formats=knockout)
def agree_a_day(walk, page):
    board = walk.pick(board for board in page.boards if not board.result)
    model, game = walk.model, walk.model.game(board)
    invited = game and not game.result and model.settings["players_report"] and not model.finished
    deadline = model.dates.get(model.round_of(game)) if game else None
    allowed = bool(invited) and (deadline is None or walk.today <= deadline)
    request = agree_day, board.white.id, board.id, walk.today
    if walk.send(f"agree to play {label(board)} today", *request, allowed=allowed or None):
        model.by_id[board.id].moved_to = None if deadline == walk.today else walk.today


@move(formats=knockout)
def change_the_matches(walk, page):
    walk.only_if(knockout(walk.now.format))
    changes = walk.pick([{"third_place": True}, {"third_place": False}, {"play_offs": "1"}])
    change(walk, changes, allowed=False if walk.model.finished else None)


def _losers(model, games):
    """Of one match, by counting its games afresh. None while it goes on."""
    stages = [model.settings.get("match_games", 1)]
    stages += {"": [], "1": [1]}.get(model.settings.get("play_offs"), [2])
    armageddon = "match_decider" not in model.settings
    for size in (*stages, *[1] * len(games)):
        points, deciding, stages = Counter(), not stages, stages[1:]
        for left in reversed(range(size)):
            if not games or not games[0].result:
                assert len(games) == 1, "a match that goes on must have exactly one open game"
                return None
            game, *games = games
            points.update({pk: {"1": 2, "=": 1}.get(game.outcome(pk), 0) for pk in game.players})
            lead = points[game.white] - points[game.black]
            if not game.played:
                out = {pk for pk in game.players if game.outcome(pk) == "-"}
            elif abs(lead) > 2 * left or (deciding and armageddon):
                out = {game.black if lead > 0 else game.white}
            else:
                continue
            assert not games, "a match goes on after it was decided"
            return out
    raise AssertionError("a level match has no next game")


@check(formats=knockout)
def whoever_loses_is_out_and_the_cup_goes_on_to_a_winner(walk):
    model, now = walk.model, walk.now
    if not model.rounds:
        return
    games = defaultdict(list)
    for board in now.boards:
        games[board.match].append(model.game(board))
    out = defaultdict(set)
    for row in (row for row in now.matches if games[row.id]):
        assert not out[row.bracket] & set(games[row.id][0].players), "a loser plays on"
        out[row.bracket] |= _losers(model, games[row.id]) or set()
    waiting = [pk for game in model.games() if not game.result for pk in game.players]
    assert not any(model.players[pk].withdrawn for pk in waiting), "a leaver is still to play"
    still_in = model.players.keys() - out[""]
    assert waiting or len(still_in) <= 1, "the cup has come to a halt"
    first = {now.people[row.number].id for row in now.standings.rows if row.rank == 1}
    assert not still_in or first == still_in


@check(formats=knockout)
def points_are_those_of_games_and_byes(walk):
    """A bye counts once its round has begun."""
    model = walk.model
    for row in walk.now.standings.rows:
        pk = walk.now.people[row.number].id
        earned = {n: model.earned(n, pk) for n in range(1, model.coming)}
        least = sum(value for n, value in earned.items() if isinstance(model.seat(n, pk), Game))
        assert least <= row.points <= sum(earned.values())

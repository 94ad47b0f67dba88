"""A finished Swiss event as a series of pairing problems with their answers."""

from dataclasses import replace

from pairing.event import ByeKind


def before_round(event, number):
    """The event as it stood when that round was paired."""
    seated = {player for pair in pairs_of(event.rounds[number - 1]) for player in pair}
    players = tuple(
        replace(
            p, withdrawn=False, absences=() if p.number in seated else ((number, ByeKind.ZERO),)
        )
        for p in event.players
    )
    return replace(event, players=players, rounds=event.rounds[: number - 1])


def pairs_of(round_):
    """(White, Black) for each game, and (player, 0) for the pairing bye."""
    byes = {(bye.player, 0) for bye in round_.byes if bye.kind is ByeKind.PAIRING}
    return {(game.white, game.black) for game in round_.games} | byes

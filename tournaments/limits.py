"""The largest input that Tabia accepts."""

NAME_LENGTH = 200
RATING = 3999
ROUND_ROBIN_PLAYERS = 100

"""The organiser's routes, under an event, that belong to a Swiss."""

from django.urls import path

from tournaments.views import attendance, repairs, swiss

event = [
    path("draft/", swiss.draft, name="draft"),
    path("draft/discard/", swiss.discard, name="discard-draft"),
    path("rounds/<int:number>/pair/", swiss.pair, name="pair"),
    path("rounds/<int:number>/add/", swiss.add_round, name="add-round"),
    path("rounds/<int:number>/publish/", swiss.publish, name="publish"),
    path("rounds/<int:number>/unpair/", swiss.unpair, name="unpair"),
    path("rounds/<int:number>/seat-waiting/", repairs.seat_waiting, name="seat-waiting"),
    path("rounds/<int:number>/by-hand/", repairs.by_hand, name="repair"),
    path("games/<int:game_id>/swap-colours/", repairs.swap_colours, name="swap-colours"),
    path("games/<int:game_id>/missing/", repairs.no_show, name="no-show"),
    path("check-in/", attendance.check_in, name="check-in"),
    path("players/<int:entry_id>/byes/", attendance.byes, name="byes"),
    path("players/<int:entry_id>/withdraw/", attendance.withdraw, name="withdraw"),
    path("players/<int:entry_id>/keep-apart/", attendance.keep_apart, name="keep-apart"),
]

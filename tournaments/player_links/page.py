"""A player's private page, and its polls."""

import math
from typing import TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.core.database import consistent_reads
from tournaments.core.days import today_at
from tournaments.core.frames import pairing_in
from tournaments.models import Entry, Player, Tournament
from tournaments.player_links.calendar import feed_key
from tournaments.player_links.own_events import OwnEvent, soonest
from tournaments.player_links.versions import Owner, Seen, Version, owner_of, places_of
from tournaments.player_links.views import without_a_player
from tournaments.web.kept_pages import is_crowded, pairing_only
from tournaments.web.links import absolute_url
from tournaments.web.paging import page_of
from tournaments.web.secret import kept_secret

Row = TypeVar("Row", Player, Entry)

PAST_EVENTS_A_PAGE = 10


@require_safe
def me(request: HttpRequest, token: str) -> HttpResponse:
    return kept_secret(_news(request, token))


def _news(request: HttpRequest, token: str) -> HttpResponse:
    """No more than differs from what the phone shows: nothing, the places, or the page."""
    if (owner := owner_of(token)) is None:
        return without_a_player(request, token)
    shown = Version.still_shown(request.GET.get("shown", ""))
    if shown.revisions == owner.revisions:
        return HttpResponse(status=204)
    try:
        events = owner.events()
    except Tournament.DoesNotExist:  # deleted this moment
        return _news(request, token)
    if pairing_only.get() and shown.pairings == _pairings(events):
        return HttpResponse(status=204)
    frame = owner.frame(events)
    in_a_hurry = (shown.frame or shown.pairings) not in ("", frame) and is_crowded()
    if in_a_hurry and (news := _pairings_first(request, events, shown)):
        return news
    version = Version(owner.revisions, frame, places_of(events))
    if shown.frame != frame:
        with consistent_reads():  # begun only now, so that nothing in it is older than the version
            return _page(request, owner, events, version)
    if shown.places == version.places:
        return HttpResponse(status=204)
    context = {
        "events": events,
        "version": str(shown._replace(revisions=version.revisions, places=version.places)),
    }
    return render(request, "player_links/places.html", context)


def _pairings(events: list[Seen]) -> str:
    return "x".join(pairing_in(one.next) for one in events)


def _pairings_first(
    request: HttpRequest, events: list[Seen], shown: Version
) -> HttpResponse | None:
    """Far cheaper than the page. Its version has no frame, so the next poll brings the rest."""
    before, now, paired = shown.pairings.split("x"), [], []
    if len(before) != len(events):  # the page has no place for another event
        return None
    for one, old in zip(events, before, strict=True):
        now.append(new := pairing_in(game := one.next))
        if old and not new:  # only the whole page takes a game away
            return None
        if new != old:
            paired.append((one, game))
    if not paired:
        return None
    context = {"paired": paired, "version": str(Version(pairings="x".join(now)))}
    return render(request, "player_links/pairing_first.html", context)


def _page(request: HttpRequest, owner: Owner, events: list[Seen], version: Version) -> HttpResponse:
    if (player := _row(Player, owner.player_id)) is None:
        raise Http404
    if events:
        player.club = events[0].snapshot.tournament.club
    current = [OwnEvent(entry, one) for one in events if (entry := _row(Entry, one.entry_id))]
    held = next((own for own in current if own.recorded), None)
    first = held or soonest(current, today_at(player.club))
    version = version._replace(pairings="x".join(pairing_in(own.next) for own in current))
    if ends := [own.recorded.until for own in current if own.recorded]:
        version = version._replace(until=str(math.ceil(min(ends).timestamp())))
    feed = absolute_url(request, reverse("calendar-feed", args=[player.pk, feed_key(player)]))
    signups = (
        player.signups.select_related("tournament").order_by("pk") if owner.has_signups else ()
    )
    context = {
        "player": player,
        "version": str(version),
        "first": first,
        "current": sorted(current, key=lambda e: (e is not first, not e.tournament.started)),
        "signups": signups,
        "feed": feed,
        "subscription": f"webcal:{feed.partition(':')[2]}",
    }
    past = _past(request, player) if owner.has_past else {}
    return render(request, "player_links/me.html", context | past)


def _row(table: type[Row], pk: int) -> Row | None:
    """When a round is published every phone comes here, and the ORM is slow to word a query."""
    by_id = f"SELECT * FROM {table._meta.db_table} WHERE id = %s"
    return next(iter(table._base_manager.raw(by_id, [pk])), None)


def _past(request: HttpRequest, player: Player) -> dict[str, object]:
    """Only one of them is read in full: the latest, or the one that was asked for."""
    finished = player.entries.filter(tournament__state=Tournament.State.FINISHED)
    listed = finished.order_by("-tournament_id").values_list("pk", "tournament__name")
    page = page_of(request, listed, PAST_EVENTS_A_PAGE)
    ids = [pk for pk, _name in page]
    asked = next((pk for pk in ids if str(pk) == request.GET.get("past")), None)
    shown = finished.select_related("tournament").filter(pk__in=[asked] if asked else ids[:1])
    return {"past": page, "unfolded": next(map(OwnEvent, shown), None), "asked": asked}

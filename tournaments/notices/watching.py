"""From an event's changes to notices that are due.

Every action raises the event's revision in its own transaction, and that is all that a tap pays.
A revision beyond the event's `Watch` is owed a search, which moves the watch on in the same
transaction as it queues the notices. So a crash loses none, and a rollback causes none.
"""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from tournaments.core.news import News, news_for, next_noon
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.models import Notice, Subscription, Tournament, Watch
from tournaments.notices.news import ANNOUNCEMENT_LASTS

logger = logging.getLogger(__name__)
_AFTER_A_FAULT = timedelta(minutes=1)


def listening() -> QuerySet[Subscription]:
    return Subscription.objects.filter(confirmed=True).exclude(mailbox__stopped=True)


def gist_of(news: News) -> str:
    return hashlib.blake2b(news.gist.encode(), digest_size=8).hexdigest()


def look_again(event_ids: Iterable[int]) -> None:
    """Though the events have not changed. A search that is under way starts afresh."""
    Watch.objects.bulk_create(
        [Watch(tournament_id=pk) for pk in sorted(set(event_ids))],
        update_conflicts=True,
        unique_fields=["tournament"],
        update_fields=["until"],
    )


def queue_news() -> int:
    """Returns how many notices have become due."""
    queued = 0
    for tournament in _owed_a_search():
        watch, _new = Watch.objects.get_or_create(tournament=tournament)
        try:
            queued += _search(tournament, watch)
        except Exception:  # one event must not silence the others
            logger.exception("Could not search event %s for news.", tournament.pk)
            later = timezone.now() + _AFTER_A_FAULT
            _as_read(watch).update(revision=tournament.revision, until=later)
    return queued


def _owed_a_search() -> QuerySet[Tournament]:
    now = timezone.now()
    lively = ~Q(state=Tournament.State.FINISHED) | Q(announced__gt=now - ANNOUNCEMENT_LASTS)
    behind = Q(watch=None) | Q(watch__revision__lt=F("revision")) | Q(watch__until__lte=now)
    followed = Exists(listening().filter(player__entries__tournament=OuterRef("pk")))
    return Tournament.objects.filter(lively, behind, followed).select_related("club")


def _as_read(watch: Watch) -> QuerySet[Watch]:
    return Watch.objects.filter(pk=watch.pk, revision=watch.revision, until=watch.until)


def _search(tournament: Tournament, watch: Watch) -> int:
    """The reading takes no lock. Of two servers that search at once, one finds the watch moved."""
    until = next_noon(tournament.club)
    changed = _untold(tournament)
    with transaction.atomic():
        if not _as_read(watch).update(revision=tournament.revision, until=until):
            return 0
        ids = {notice.subscription_id for notice in changed}
        alive = set(Subscription.objects.filter(pk__in=ids).values_list("pk", flat=True))
        Notice.objects.bulk_create(
            [notice for notice in changed if notice.subscription_id in alive],
            batch_size=500,
            update_conflicts=True,
            unique_fields=["subscription", "tournament", "topic"],
            update_fields=["told", "queued", "due", "attempts", "failure", "failure_detail"],
        )
    return sum(notice.due is not None for notice in changed)


def _untold(tournament: Tournament) -> list[Notice]:
    followers = defaultdict(list)
    entered = listening().filter(player__entries__tournament=tournament)
    for entry, pk, player, channel in entered.values_list(
        "player__entries", "pk", "player", "channel"
    ):
        followers[entry].append((pk, player, channel))
    news = list(news_for(shared_snapshot(tournament), followers))
    rows = tournament.notices.filter(topic__in={one.topic for one in news})
    told, waiting = {}, set()
    for pk, topic, gist, due in rows.values_list("subscription", "topic", "told", "due"):
        told[pk, topic] = gist
        if due:  # its sender words it afresh
            waiting.add((pk, topic))
    now, found = timezone.now(), []
    for one in sorted(news, key=lambda one: bool(one.repeats)):
        gist = gist_of(one)
        for pk, player, channel in followers[one.entry]:
            before = told.get((pk, one.topic), "")
            if (
                before == gist
                or (pk, one.topic) in waiting
                or (one.only_as_correction and not before)
            ):
                continue
            needless = (pk, one.repeats) in waiting
            waiting.add((pk, one.topic))
            found.append(
                Notice(
                    club_id=tournament.club_id,
                    player_id=player,
                    subscription_id=pk,
                    channel=channel,
                    tournament=tournament,
                    topic=one.topic,
                    told=gist if needless else before,
                    due=None if needless else now,
                )
            )
    return found

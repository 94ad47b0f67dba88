"""From a notice to its words, as things stand when it is sent."""

import logging
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from tournaments.core.news import News, in_one_line, news_for, words_for
from tournaments.core.sentences import isolated
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.languages.choosing import offered
from tournaments.models import Channel, Mailbox, Notice, Tournament
from tournaments.notices.mailboxes import mailbox_for
from tournaments.notices.watching import gist_of

logger = logging.getLogger(__name__)

CONFIRMATION, LINK, SIGNUP = "confirmation", "link", "signup"


class Letter(NamedTuple):
    notice: Notice
    address: str
    mailbox: Mailbox | None
    language: str
    title: str
    text: str
    url: str
    gist: str

    @property
    def tag(self) -> str:
        """The same for every attempt, so that a phone or a mail program can drop a repeat."""
        identity = f"{self.notice.pk} {self.notice.queued.timestamp()} {self.gist}"
        return salted_hmac("notice", identity, algorithm="sha256").hexdigest()[:32]


class _Words(NamedTuple):
    title: str
    text: str
    path: str
    gist: str = "sent"


def letters_for(notices: Sequence[Notice]) -> dict[Notice, Letter | None]:
    """None for one that no longer holds, or that its recipient no longer wants.

    One that meets a fault is left out, so that it holds up no other.
    """
    players = {notice.player_id for notice in notices}
    news_in = cache(lambda tournament: _news(tournament, players))
    letters = {}
    for notice in notices:
        try:
            event = notice.tournament
            news = news_in(event) if event and notice.topic != SIGNUP else {}
            letters[notice] = _letter(notice, news.get((notice.player_id, notice.topic)))
        except Exception:
            logger.exception("Could not word notice %s.", notice.pk)
    return letters


def _news(tournament: Tournament, players: set[int | None]) -> dict[tuple[int | None, str], News]:
    if tournament.deleted:
        return {}
    owners = dict(tournament.entries.filter(player__in=players).values_list("pk", "player"))
    current = news_for(shared_snapshot(tournament), owners)
    return {(owners[one.entry], one.topic): one for one in current}


def _letter(notice: Notice, news: News | None) -> Letter | None:
    address, mailbox = _destination(notice)
    if not address or not _is_allowed(notice, mailbox):
        return None
    language = _language(notice)
    with translation.override(language):
        words = _words(notice, mailbox, news)
    if words is None:
        return None
    url = settings.PUBLIC_URL + words.path
    return Letter(notice, address, mailbox, language, words.title, words.text, url, words.gist)


def _destination(notice: Notice) -> tuple[str, Mailbox | None]:
    if notice.subscription:
        return notice.subscription.address, notice.subscription.mailbox
    if notice.topic == LINK and notice.player and notice.player.email:
        return notice.player.email, mailbox_for(notice.club_id, notice.player.email)
    return "", None


def _is_allowed(notice: Notice, mailbox: Mailbox | None) -> bool:
    if notice.channel == Channel.PUSH or mailbox is None:
        return notice.channel == Channel.PUSH
    if notice.topic == CONFIRMATION:
        return not mailbox.asked
    return not mailbox.stopped and not mailbox.from_visitor


def _language(notice: Notice) -> str:
    wishes = (
        notice.subscription.language if notice.subscription else notice.facts.get("language"),
        notice.player.language if notice.player else "",
        notice.club.language,
    )
    return next(filter(None, map(offered, wishes)), settings.LANGUAGE_CODE)


def _words(notice: Notice, mailbox: Mailbox | None, news: News | None) -> _Words | None:
    club, player, tournament = notice.club, notice.player, notice.tournament
    if notice.topic == CONFIRMATION and mailbox:
        # Nothing that a visitor typed is in it, or it could carry their message to a stranger.
        text = _("Somebody asked for chess notices at this address. If it was you, confirm here:")
        title = in_one_line(isolated(club.name), _("Confirm your address"))
        return _Words(title, text, reverse("confirm-address", args=[mailbox.confirm_token]))
    if notice.topic == SIGNUP and tournament:
        text = words_for(SIGNUP, tournament, notice.facts["answer"])
        return _Words(tournament.name, text, reverse("me", args=[notice.facts["link"]]))
    if not player or not player.token:
        return None
    page = reverse("me", args=[player.token])
    if notice.topic == LINK:
        text = _("This is the private link of %(name)s. Keep it to yourself:")
        title = in_one_line(isolated(club.name), _("Private link"))
        return _Words(title, text % {"name": isolated(player.name)}, page)
    if not news or not tournament:
        return None
    if gist_of(news) == notice.told or (news.only_as_correction and not notice.told):
        return None
    text = news.words()
    if news.corrects and notice.told:
        # Translators: before a notice such as "Round 3 · Board 7 · White against Anna Berg".
        text = _("Changed: %(notice)s") % {"notice": text}
    # A parent may follow several children.
    title = in_one_line(isolated(player.name), isolated(tournament.name))
    return _Words(title, text, page, gist_of(news))

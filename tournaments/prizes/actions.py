"""Changing categories and prizes. A finished event allows it, as the prize-giving comes last."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal, action, record
from tournaments.core.criteria import Criteria
from tournaments.core.formats import Ability, can
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.names import folded
from tournaments.core.own_categories import OwnCategory, next_id, own_categories, stored_categories
from tournaments.core.prize_fund import Fund, Offer
from tournaments.core.sentences import isolated
from tournaments.models import Tournament
from tournaments.prizes.lines import on_offer
from tournaments.prizes.outcome import fund_of, outcome_of, share_of, slots_given
from tournaments.prizes.patterns import PATTERNS
from tournaments.prizes.rulings import Kind, Ruling, rulings_of


@action
def save_category(
    tournament: Tournament, by: str, pk: int | None, changes: Mapping[str, Any]
) -> None:
    """`changes` may have a `name` and `criteria`. Without `pk` the category is new."""
    known = own_categories(tournament.categories)
    if pk is not None and pk not in known:
        raise _no_category()
    category = replace(known[pk] if pk else OwnCategory(next_id(known)), **changes)
    if any(replace(one, id=category.id) == category for one in known.values()):
        return
    if any(folded(str(one)) == folded(str(category)) for one in known.values() if one.id != pk):
        message = _("There is a category called %(name)s already.")
        raise Refusal(message % {"name": isolated(category)})
    tournament.categories = stored_categories((known | {category.id: category}).values())
    record(tournament, by, "category-saved", name=category.name, limits=category.criteria.as_json())


@action
def delete_category(tournament: Tournament, by: str, pk: int) -> None:
    known = own_categories(tournament.categories)
    if category := known.pop(pk, None):
        if any(offer.category == pk for offer in Fund.from_json(tournament.prize_fund).offers):
            message = _("%(name)s has prizes. Delete those first.")
            raise Refusal(message % {"name": isolated(category)})
        tournament.categories = stored_categories(known.values())
        facts = {"name": category.name, "limits": category.criteria.as_json()}
        record(tournament, by, "category-deleted", **facts)


def _no_category() -> Refusal:
    return Refusal(_("That category is no longer there."))


def _no_prize() -> Refusal:
    return Refusal(_("That prize is no longer there."))


def _store(tournament: Tournament, fund: Fund) -> None:
    if can(tournament, Ability.TEAMS):
        raise Refusal(_("These prizes are for events in which single players compete."))
    tournament.prize_fund = fund.as_json()


@action
def use_pattern(
    tournament: Tournament, by: str, key: str, total: Decimal = Decimal(0), currency: str = ""
) -> None:
    fund, pattern, known = fund_of(tournament), PATTERNS[key], own_categories(tournament.categories)
    if fund.offers:
        raise Refusal(_("This event has prizes already. Here they are as they stand."))
    if pattern.pays and not total:
        raise Refusal(_("Type the prize fund that is to be divided."))

    def category_for(criteria: Criteria) -> int:
        pk = next((one.id for one in known.values() if one.criteria == criteria), next_id(known))
        return known.setdefault(pk, OwnCategory(pk, criteria=criteria)).id

    offers: list[Offer] = []
    for part, amounts in zip(pattern.parts, pattern.amounts(total, fund.coin), strict=True):
        if amounts or part.trophies:
            category = category_for(part.criteria) if part.criteria else None
            offers.append(Offer(len(offers) + 1, "", category, amounts, part.trophies, part.adds))
    tournament.categories = stored_categories(known.values())
    tournament.currency = currency or tournament.currency
    _store(tournament, replace(fund, offers=tuple(offers)))
    record(tournament, by, "prize-pattern", pattern=key)


@action
def set_sharing(tournament: Tournament, by: str, changes: Mapping[str, Any]) -> None:
    """`changes` may have `sharing`, `coin` and `currency`."""
    before, own = fund_of(tournament), dict(changes)
    currency = own.pop("currency", tournament.currency)
    fund = replace(before, **own)
    if (fund, currency) != (before, tournament.currency):
        tournament.currency = currency
        _store(tournament, fund)
        facts = {"sharing": fund.sharing, "coin": str(fund.coin), "currency": currency}
        record(tournament, by, "prize-sharing", **facts)


@action
def save_offer(tournament: Tournament, by: str, pk: int | None, changes: Mapping[str, Any]) -> None:
    """`changes` has fields of `Offer`. Without `pk` the list is new."""
    fund = fund_of(tournament)
    offers = {offer.id: offer for offer in fund.offers}
    if pk is not None and pk not in offers:
        raise _no_prize()
    offer = replace(offers[pk] if pk else Offer(next_id(offers)), **changes)
    if offer.category and offer.category not in own_categories(tournament.categories):
        raise _no_category()
    if not (offer.amounts or offer.trophies):
        raise Refusal(_("Give at least one amount or one trophy."))
    if offer == offers.get(offer.id) or (not pk and offer in _as(offer.id, fund)):
        return
    _store(tournament, replace(fund, offers=tuple((offers | {offer.id: offer}).values())))
    record(tournament, by, "prizes-saved", **_facts(tournament, offer))


def _as(pk: int, fund: Fund) -> list[Offer]:
    """The lists under one id, to tell whether a new one is a repeat."""
    return [replace(offer, id=pk) for offer in fund.offers]


def _facts(tournament: Tournament, offer: Offer) -> dict[str, object]:
    category = own_categories(tournament.categories).get(offer.category or 0, OwnCategory(0))
    return {
        "name": offer.name or category.name,
        "limits": category.criteria.as_json(),
        "amounts": list(map(str, offer.amounts)),
        "trophies": offer.trophies,
    }


@action
def delete_offer(tournament: Tournament, by: str, pk: int, accepted: Accepted = None) -> None:
    fund = fund_of(tournament)
    for offer, title, prizes in on_offer(tournament):
        if offer.id == pk:
            step = _("Delete the prizes “%(name)s”") % {"name": isolated(title)}
            require_accepted(accepted, step, prizes)
            _store(tournament, replace(fund, offers=tuple(o for o in fund.offers if o != offer)))
            kept = [ruling for ruling in rulings_of(tournament) if ruling.offer != pk]
            tournament.prize_rulings = [ruling.as_json() for ruling in kept]
            record(tournament, by, "prizes-deleted", **_facts(tournament, offer))


@action
def move_offer_up(tournament: Tournament, by: str, pk: int, above: int) -> None:
    fund = fund_of(tournament)
    offers, offer, other = list(fund.offers), fund.offer(pk), fund.offer(above)
    if not offer or not other:
        raise _no_prize()
    if offers.index(other) < offers.index(offer):
        offers.insert(offers.index(other), offers.pop(offers.index(offer)))
        _store(tournament, replace(fund, offers=tuple(offers)))
        record(tournament, by, "prizes-moved-up", **_facts(tournament, offer))


@action
def rule(tournament: Tournament, by: str, ruling: Ruling) -> None:
    entry = tournament.entries.filter(pk=ruling.entry).first()
    if entry is None:
        raise Refusal(_("This player is no longer in the event."))
    if not tournament.started:
        raise Refusal(_("Prizes can be awarded once the event has started."))
    fund, before = fund_of(tournament), rulings_of(tournament)
    others = [other for other in before if not ruling.replaces(other)]
    if ruling.kind == Kind.GIVEN:
        _vet_gift(fund, ruling, others)
    elif ruling.kind == Kind.FIXED:
        fund.require_payable(Decimal(ruling.amount))
        share = share_of(outcome_of(snapshot_of(tournament)).unfixed, entry.pk)
        ruling = replace(ruling, was=str(share or 0))
    if ruling in before:
        return
    tournament.prize_rulings = [one.as_json() for one in (*others, ruling)]
    if ruling.kind == Kind.FIXED and not outcome_of(snapshot_of(tournament)).holds(ruling):
        raise Refusal(_("A share must come out of a sum that is shared with somebody else."))
    offer = fund.offer(ruling.offer)
    facts = _facts(tournament, offer) | {"place": ruling.place} if offer else {}
    facts |= {"player": entry.player_id, "amount": ruling.amount}
    record(tournament, by, f"prize-{ruling.kind}", **facts)


def _vet_gift(fund: Fund, ruling: Ruling, others: list[Ruling]) -> None:
    def claims(one: Ruling) -> set[tuple[int | None, bool]]:
        slots = slots_given(fund, one)
        return {(slot.list if fund.offers[slot.list].adds else None, slot.trophy) for slot in slots}

    if not claims(ruling):
        raise _no_prize()
    if any(claims(ruling) & claims(other) for other in others if other.entry == ruling.entry):
        raise Refusal(_("You have given this player another prize. Undo that first."))


@action
def undo_ruling(tournament: Tournament, by: str, key: str) -> None:
    rulings = rulings_of(tournament)
    if undone := next((ruling for ruling in rulings if ruling.key == key), None):
        tournament.prize_rulings = [ruling.as_json() for ruling in rulings if ruling != undone]
        players = tournament.entries.filter(pk=undone.entry).values_list("player", flat=True)
        record(tournament, by, "prize-ruling-undone", players=list(players))

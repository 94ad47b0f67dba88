"""Fees, payments and what sign-up asks. Whatever happens to players, no money goes missing."""

from decimal import Decimal

from tests.sequences.registry import check, move
from tests.stage import BY
from tournaments.core.criteria import Criteria
from tournaments.core.festivals import all_of
from tournaments.fees import actions as fees
from tournaments.fees.ledger import accounts_of, totals_of
from tournaments.signups import setting_up
from tournaments.signups.asking import Question

AMOUNTS = tuple(map(Decimal, ("0.10", "0.20", "7.50", "12")))
LUNCH = Question("Lunch?", ("Soup", "Salad"))


def _box(walk):
    """By player's id, as the model has it."""
    return walk.notes.setdefault("paid", {})


def _player_of(walk, page):
    person = walk.person(page)
    rows = {row["id"]: row["player_id"] for row in walk.rows["entry"]}
    walk.only_if(person.id in rows)
    return person, rows[person.id]


@move(fees.set_fee, fees.set_rate, fees.set_own_fee, weight=0.4)
def change_a_fee(walk, page):
    amount = walk.pick((*AMOUNTS, None))
    request = walk.pick(
        [
            (fees.set_fee, BY, amount, "£"),
            (fees.set_rate, BY, Criteria(rating_under=2000), amount),
            (fees.set_own_fee, BY, walk.person(page).id, amount),
        ]
    )
    walk.send(f"{request[0].__name__} {amount}", *request)


@move(fees.settle, fees.note_payment, weight=0.6)
def take_money(walk, page):
    (person, player), amount = _player_of(walk, page), walk.pick(AMOUNTS)
    paid = _box(walk).get(player, 0)
    if walk.chance(0.5):
        if walk.send(f"{person.name} settles {amount}", fees.settle, BY, person.id, amount):
            _box(walk)[player] = max(paid, amount)
        return
    amount *= walk.pick([1, 1, -1])
    request = fees.note_payment, BY, player, amount, "card"
    words, allowed = f"{person.name} pays {amount}", paid + amount >= 0
    if walk.send(words, *request, allowed=allowed, repeatable=False):
        _box(walk)[player] = paid + amount


@move(fees.strike_payment, weight=0.5)
def strike_a_payment(walk, page):
    row = walk.pick(row for row in walk.rows["payment"] if row["player_id"] in _box(walk))
    here = row["tournament_id"] == walk.event.pk  # a payment moves to a section with its player
    if walk.send("strike a payment", fees.strike_payment, BY, row["id"]) and here:
        _box(walk)[row["player_id"]] -= Decimal(str(row["amount"]))


@move(setting_up.ask_details, setting_up.add_question, setting_up.remove_question, weight=0.4)
def change_what_sign_up_asks(walk, page):
    if page.tournament.signup_asks.get("questions"):
        walk.send("remove a question", setting_up.remove_question, BY, LUNCH.field_name)
    elif walk.chance(0.7):
        walk.send("add a question", setting_up.add_question, BY, LUNCH, allowed=True)
    else:
        walk.send("ask for more", setting_up.ask_details, BY, ["born", "byes"], allowed=True)


@check()
def the_sheet_holds_all_the_money(walk):
    if _box(walk):
        totals = totals_of(accounts_of(all_of(walk.now.tournament)))
        assert totals.paid == sum(_box(walk).values())
        assert totals.fee - totals.owed + totals.overpaid == totals.paid

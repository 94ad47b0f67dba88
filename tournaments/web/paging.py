"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.utils.html import format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from tournaments.core.names import folded

T = TypeVar("T")

PARAMETERS = ("page", "find")
ROWS = 100
WHOLE_UP_TO = 200  # rows


def page_of(request: HttpRequest, rows: QuerySet[Any], size: int = 50) -> "Page[Any]":
    return Paginator(rows, size).get_page(request.GET.get("page"))


@dataclass(frozen=True)
class Part(Generic[T]):
    """The rows of an event's table that an address asks for. See parts/long_table.html."""

    rows: Sequence[T]
    is_cut: bool
    number: int
    count: int  # of the rows on all pages
    find: str
    kept: dict[str, str]  # the parameters that chose the table

    @property
    def is_top(self) -> bool:
        return self.number == 1 and not self.find

    @property
    def span(self) -> str:
        """Such as "101–200 / 451", for paper and chats, which have no links. Empty if it is all."""
        first = (self.number - 1) * ROWS + 1
        whole = len(self.rows) == self.count
        return "" if whole else f"{first}–{first + len(self.rows) - 1} / {self.count}"

    def marked(self, text: str) -> str:
        return f"{text}\n{self.span}" if self.span else text

    @property
    def query(self) -> str:
        return urlencode(self.kept)

    @property
    def links(self) -> SafeString:
        asked = self.kept | ({"find": self.find} if self.find else {})
        stem = f"{urlencode(asked)}&" if asked else ""
        firsts = range(1, self.count + 1, ROWS) if self.count > ROWS else ()
        link = '<a href="?{}page={}" dir="ltr"{}>{}–{}</a>'
        current = SafeString(' aria-current="page"')
        pages = (
            (stem, n, current if n == self.number else "", first, min(first + ROWS - 1, self.count))
            for n, first in enumerate(firsts, 1)
        )
        return format_html_join("", link, pages)


def query_for_row(number: int, count: int) -> str:
    """What to add to a table's address, to get the page with that row. Rows count from 1."""
    page = (number - 1) // ROWS + 1
    return f"?page={page}" if count > WHOLE_UP_TO and page > 1 else ""


def part_of(
    request: HttpRequest, rows: Sequence[T], names: Callable[[T], str], keep: Sequence[str] = ()
) -> Part[T]:
    """A search is by the `names` in each row. The parameters in `keep` go with every link."""
    kept = {name: value for name in keep if (value := request.GET.get(name))}
    is_cut, asked = len(rows) > WHOLE_UP_TO, request.GET.get("page") or "1"
    find = request.GET.get("find", "").strip() if is_cut else ""
    if words := folded(find).replace(",", " ").split():
        rows = [row for row in rows if all(map(folded(names(row)).__contains__, words))]
    size = ROWS if is_cut else WHOLE_UP_TO
    if asked not in map(str, range(1, max(len(rows) - 1, 0) // size + 2)):
        raise Http404
    number = int(asked)
    return Part(rows[(number - 1) * size : number * size], is_cut, number, len(rows), find, kept)

"""Why a player stands where they do."""

from django.http import Http404, HttpRequest, HttpResponse

from tournaments.snapshot import Snapshot
from tournaments.views.live import live
from tournaments.views.public import event_page


@live("after")
def why(request: HttpRequest, shot: Snapshot, entry_id: int) -> HttpResponse:
    person = shot.person(entry_id)
    if person is None:
        raise Http404
    return event_page(request, shot, "why", person=person)

"""An event as a file."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from pairing.errors import InputError
from pairing.trf import write_trf
from tournaments.names import folded
from tournaments.snapshot import Snapshot
from tournaments.views.live import live


def attachment(shot: Snapshot, suffix: str, content: str, content_type: str) -> HttpResponse:
    name = (slugify(folded(shot.tournament.name)) or "event") + suffix
    return HttpResponse(
        content,
        content_type=f"{content_type}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@live()
def trf(request: HttpRequest, shot: Snapshot) -> HttpResponse:
    try:
        return attachment(shot, ".trf", write_trf(shot.event), "text/plain")
    except InputError as error:
        return HttpResponse(str(error), content_type="text/plain; charset=utf-8", status=422)

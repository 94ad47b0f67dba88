"""The rating reports of all sections, in one download."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.core.festivals import sections_with, whole_event
from tournaments.core.loading import snapshot_of
from tournaments.core.names import folded
from tournaments.core.sentences import isolated
from tournaments.files.downloads import trf_response
from tournaments.web.access import managed_event


@require_safe
@never_cache
def all_reports(request: HttpRequest, pk: int) -> HttpResponse:
    """All or none, so that nobody sends a federation a set with one missing."""
    tournament, archive = managed_event(request, pk), BytesIO()
    sections = sections_with(tournament) or [tournament]
    with ZipFile(archive, "w", ZIP_DEFLATED) as files:
        for number, section in enumerate(sections, 1):
            report = trf_response(request, snapshot_of(section), for_officer=True)
            if report.status_code != 200:
                facts = {"section": isolated(section.name), "reason": report.content.decode()}
                messages.error(request, _("%(section)s has no report. %(reason)s") % facts)
                return redirect("manage-report", section.pk)
            files.writestr(f"{number:02}-{_stem(section.name)}.trf", report.content)
    name = f"{_stem(whole_event(tournament).name)}.zip"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(archive.getvalue(), content_type="application/zip", headers=headers)


def _stem(name: str) -> str:
    return slugify(folded(name))[-100:] or "event"

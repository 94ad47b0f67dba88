"""How forms and the addresses of static files are written into pages."""

from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.forms.renderers import TemplatesSetting
from whitenoise.storage import CompressedManifestStaticFilesStorage


class FormRenderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed names once `serve` has collected the files, and plain names until then."""

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(name)) if self.hashed_files else name

    def post_process(self, *args: Any, **kwargs: Any) -> Iterator[Any]:
        yield from super().post_process(*args, **kwargs)
        if not kwargs.get("dry_run"):
            _stamp().touch()
            for stamp in _stamp().parent.glob(".collected-*"):
                if stamp != _stamp():
                    stamp.unlink()


def static_files_are_collected() -> bool:
    return _stamp().exists()


def _stamp() -> Path:
    return Path(settings.STATIC_ROOT, f".collected-{settings.RELEASE}-{version('django-htmx')}")

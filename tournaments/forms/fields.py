"""Form fields that several forms use."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournaments import limits
from tournaments.names import tidy


class NameField(forms.CharField):
    """One line of text. An overlong one is refused with its length, not cut short on pasting."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs["max_length"] = limits.NAME_LENGTH
        kwargs["error_messages"] = {
            "required": _("Type a name."),
            "max_length": _(
                "A name can have at most %(limit_value)d characters; this has %(show_value)d."
            ),
        }
        super().__init__(**kwargs)
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class RatingField(forms.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        kwargs.update(required=False, min_value=0, max_value=limits.RATING)
        super().__init__(**kwargs)

    def clean(self, value: Any) -> int | None:
        """Lists write 0 for "unrated"."""
        rating: int | None = super().clean(value)
        return rating or None

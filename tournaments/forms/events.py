"""An event's settings."""

from typing import Any

from django import forms
from django.forms import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from tournaments.actions.events import FIXED_BY_THE_DRAW
from tournaments.forms.fields import NameField, PointsField
from tournaments.models import Tournament


class EventForm(forms.Form):
    name = NameField(label=_("Name of the event"))
    format = forms.ChoiceField(
        label=_("Format"), choices=Tournament.Format.choices, widget=forms.RadioSelect
    )
    cycles = forms.TypedChoiceField(
        label=_("Each pair of players meets"),
        choices=((1, _("Once")), (2, _("Twice (double round robin)"))),
        coerce=int,
    )
    win = PointsField(label=_("Win"))
    draw = PointsField(label=_("Draw"))
    loss = PointsField(label=_("Loss"))
    rest = forms.ChoiceField(
        label=_("A rest round is worth"),
        choices=Tournament.Worth.choices,
        help_text=_("With an odd number of players, one rests in each round."),
    )
    listed = forms.BooleanField(
        label=_("List this event publicly"),
        required=False,
        help_text=_("An unlisted event gets a new, secret address: only people with it can look."),
    )

    def __init__(self, data: QueryDict | None, tournament: Tournament | None = None) -> None:
        self.tournament = tournament or Tournament()
        super().__init__(data, initial=model_to_dict(self.tournament))
        for name in self.setting_names:
            # The form sends back what it showed, so a stale one undoes nobody else's change.
            self.fields[name].show_hidden_initial = self.tournament.pk is not None
            self.fields[name].disabled = self.tournament.started and name in FIXED_BY_THE_DRAW

    @property
    def setting_names(self) -> list[str]:
        return list(EventForm.base_fields)

    @property
    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.setting_names}

    @property
    def changes(self) -> dict[str, Any]:
        return {name: new for name, new in self.settings.items() if name in self.changed_data}

    @property
    def has_folded_errors(self) -> bool:
        return bool(self.errors.keys() - {"name", "format"})

    def clean(self) -> None:
        win, draw, loss = (self.cleaned_data.get(name) for name in ("win", "draw", "loss"))
        if win is None or draw is None or loss is None:
            return
        if not (win >= draw >= loss and win > loss):
            self.add_error(
                "win", _("A win must be worth more than a loss, and a draw must lie between them.")
            )


class CopyForm(EventForm):
    same_players = forms.BooleanField(label=_("Start with the same players"), required=False)

    def __init__(self, data: QueryDict | None, original: Tournament) -> None:
        settings = {name: getattr(original, name) for name in EventForm.base_fields}
        super().__init__(data, Tournament(**settings))
        self.original = original

    @property
    def inherited(self) -> dict[str, Any]:
        """The settings that have pages of their own."""
        names = ["stand_in_rating", "city", "federation", "arbiter", "deputies", "time_control"]
        if self.cleaned_data["format"] == self.original.format:
            names.append("tiebreaks")
        return {name: getattr(self.original, name) for name in names}

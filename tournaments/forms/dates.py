"""The dates of the rounds."""

from datetime import date

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from tournaments.forms.fields import DayField
from tournaments.models import Tournament


class RoundDatesForm(forms.Form):
    def __init__(self, data: QueryDict | None, tournament: Tournament) -> None:
        super().__init__(data, prefix="round")
        for number, day in tournament.rounds.order_by("number").values_list("number", "date"):
            label = _("Round %(number)s") % {"number": number}
            self.fields[str(number)] = DayField(
                label=label, required=False, initial=day, show_hidden_initial=True
            )

    @property
    def changes(self) -> dict[int, date | None]:
        return {int(number): self.cleaned_data[number] for number in self.changed_data}

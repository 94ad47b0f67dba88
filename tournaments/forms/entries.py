"""Names typed or pasted into one box."""

import re

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments import limits
from tournaments.models import Club, Player
from tournaments.names import folded, tidy

_WITH_RATING = re.compile(r"(.+?)[ ,]+([1-3]?[0-9]{3})")


class NamesForm(forms.Form):
    """A name that the club or the list has already gets a question of its own."""

    names = forms.CharField(
        label=gettext_lazy("Names, one on each line"),
        widget=forms.Textarea(attrs={"rows": 6, "placeholder": "Anna Berg 1850\nJan Alberts"}),
        error_messages={"required": gettext_lazy("Type or paste at least one name.")},
    )
    guests = forms.BooleanField(
        label=gettext_lazy("These are guests: keep them off the roster"), required=False
    )

    def __init__(self, data: QueryDict | None, club: Club) -> None:
        super().__init__(data)
        self.club = club
        self.players: list[Player] = []

    def clean(self) -> None:
        known = {folded(player.name): player for player in self.club.players.all()}
        for number, line in enumerate(self.cleaned_data.get("names", "").splitlines(), 1):
            rated = _WITH_RATING.fullmatch(tidy(line))
            name, rating = (rated[1], int(rated[2])) if rated else (tidy(line), None)
            if len(name) > limits.NAME_LENGTH:
                self.add_error(
                    "names",
                    _("Line %(line)s is too long: a name has at most %(limit)s characters.")
                    % {"line": number, "limit": limits.NAME_LENGTH},
                )
            elif name:
                on_roster = not self.cleaned_data["guests"]
                player = Player(club=self.club, name=name, rating=rating, on_roster=on_roster)
                same = known.setdefault(folded(name), player)
                if same is not player and self._ask(number, name) == "same":
                    player = same
                self.players.append(player)

    def _ask(self, line: int, name: str) -> str | None:
        key = f"line-{line}-{folded(name)}"
        self.fields[key] = forms.ChoiceField(
            label=_("There is already a %(name)s. Who is this?") % {"name": name},
            choices=(("same", _("The same person")), ("namesake", _("A namesake"))),
            widget=forms.RadioSelect,
        )
        answer: str | None = self.data.get(key)
        if answer not in ("same", "namesake"):
            self.add_error(key, _("Choose one."))
        return answer

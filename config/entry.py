"""The `tabia` command."""

import os
import sys

from django.core.management import execute_from_command_line

from config.environment import WrongSetting


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        execute_from_command_line(sys.argv)
    except WrongSetting as error:
        print(error, file=sys.stderr)
        sys.exit(2)

"""The `ravebuilder` command, which `manage.py` also runs."""

import gc
import os
import sys
from io import TextIOWrapper

from ravebuilder import platforms
from ravebuilder.engine.build.loader import SETTING, start_without_compiling
from ravebuilder.launcher.supervisor import SUPERVISED

USAGE = """\
RaveBuilder's commands. Add --help to one for its options.

  up            Run the site, the workers and the sweeper
  serve, sweep  Run the site alone, or the sweeper alone
  import_cards  Create or update a set of cards from a sheet
  export_cards  Write a set as CSV, xlsx or JSON
  check_deck    Give a verdict on decklists
  simulate      Play decks against each other, or deal a table out
  issue_token   Print a new API token
  backup        Save all stored data to a file, even while the site runs
  restore       Give back everything in a backup
  test          Run the tests

Django's own commands work too: 'help --commands' lists them."""

# These use the compiled engine if it is there, and only `simulate` waits for it to be built.
# For other commands the interpreted one is as good.
_SERVICES = {"up", "serve", "sweep"}
# These must see the database as it is, or do not look at it.
_NEED_NO_DATA = {"help", "version", "check", "makemigrations", "migrate", "showmigrations"}
_NEED_NO_DATA |= {"backup", "restore"}


def main() -> None:
    sys.argv[1:] = platforms.with_wildcards_expanded(sys.argv[1:])
    command, *arguments = sys.argv[1:] or ["help"]
    if command == "test":
        sys.exit(_run_tests(arguments))
    if command in ("help", "-h", "--help") and not arguments:
        print(USAGE)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ravebuilder.settings")
    wants_help = bool({"-h", "--help"} & {command, *arguments})
    if command not in {*_SERVICES, "simulate"} or wants_help:
        os.environ.setdefault(SETTING, "interpreted")
    if command != "simulate":
        start_without_compiling()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            platforms.accept_any_text(stream)
    try:
        _run(command, wants_help)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _run(command: str, wants_help: bool) -> None:
    # What the imports make lasts to the end. Searching it for garbage is a fifth of a short run.
    gc.disable()
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line, get_commands

    from ravebuilder.launcher.preparation import prepare_data

    try:
        django.setup()
        gc.freeze()
        gc.enable()
        known = command in get_commands()
        if not known and command not in _NEED_NO_DATA and not command.startswith("-"):
            raise ImproperlyConfigured(f"There is no command '{command}'. 'help' lists them.")
        if known and not (command in _NEED_NO_DATA or wants_help or SUPERVISED in os.environ):
            prepare_data()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        sys.exit(2)


def _run_tests(arguments: list[str]) -> int:
    from ravebuilder.launcher.environment import CHECKOUT

    if not (CHECKOUT / "tests" / "conftest.py").exists():
        print("The tests are not installed: run them from a checkout.", file=sys.stderr)
        return 2
    import pytest

    os.chdir(CHECKOUT)
    return pytest.main(arguments)

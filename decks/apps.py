from django.apps import AppConfig


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        from cards.deletion import uses_wanted
        from decks.card_uses import decks_using
        from decks.writes.account_deletion import release_sets
        from ravebuilder.accounts.signals import account_closing

        account_closing.connect(release_sets)
        uses_wanted.connect(decks_using)

from django.apps import AppConfig


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        from decks.writes.account_deletion import release_sets
        from ravebuilder.accounts.signals import account_closing

        account_closing.connect(release_sets)

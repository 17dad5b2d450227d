from django.apps import AppConfig


class MatchupsConfig(AppConfig):
    name = "decks.matchups"

    def ready(self) -> None:
        from decks.matchups.leases import cancel_studies_of
        from ravebuilder.accounts.signals import account_closing, account_switched_off

        account_closing.connect(cancel_studies_of)
        account_switched_off.connect(cancel_studies_of)

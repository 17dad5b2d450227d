from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        from cards.collection import adopt_holdings
        from ravebuilder.accounts.signals import guest_adopted

        guest_adopted.connect(adopt_holdings)

from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "decks.events"

    def ready(self) -> None:
        from cards.deletion import uses_wanted
        from decks.events.card_uses import events_using

        uses_wanted.connect(events_using)

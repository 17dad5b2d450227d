from django.apps import AppConfig


class ScanningConfig(AppConfig):
    name = "cards.scanning"

    def ready(self) -> None:
        from cards.scanning.queue import adopt_scans
        from ravebuilder.accounts.signals import guest_adopted

        guest_adopted.connect(adopt_scans)

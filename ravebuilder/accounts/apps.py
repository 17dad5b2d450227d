from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "ravebuilder.accounts"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_in

        from ravebuilder.accounts.guests import adopt_guest

        user_logged_in.connect(adopt_guest)

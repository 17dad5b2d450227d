from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "ravebuilder.accounts"

    def ready(self) -> None:
        from allauth.account.signals import password_reset
        from django.contrib.auth.signals import user_logged_in

        from ravebuilder.accounts.adapter import forget_failures
        from ravebuilder.accounts.guests import adopt_guest

        user_logged_in.connect(adopt_guest)
        password_reset.connect(forget_failures)

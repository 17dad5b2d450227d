"""How the other apps hear of changes to accounts. Each is sent inside a transaction."""

from django.dispatch import Signal

guest_adopted = Signal()  # with `guest` and `user`, before the guest is deleted
account_closing = Signal()  # with `user`, before they are deleted
account_switched_off = Signal()  # with `user`

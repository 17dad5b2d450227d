"""The page where a user makes and revokes their API tokens."""

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from ravebuilder.accounts.models import LONGEST_TOKEN_NAME, Token, User
from ravebuilder.web.links import absolute_url

MOST_TOKENS = 50


class TokenForm(forms.Form):
    name = forms.CharField(
        max_length=LONGEST_TOKEN_NAME, help_text="What will use it, such as “Club chat bot”."
    )
    access = forms.ChoiceField(
        choices={
            "read": "Read-only: sees all that you see, and checks lists",
            "write": "Read-write: also changes your decks and sets, and starts matchups",
        },
        initial="read",
        widget=forms.RadioSelect,
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def tokens(request: HttpRequest) -> HttpResponse:
    user, secret = request.user, ""
    if not isinstance(user, User):
        return redirect_to_login(request.path)
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, read_only = form.cleaned_data["name"], form.cleaned_data["access"] == "read"
        if user.tokens.filter(name=name).exists():  # as when the page is reloaded
            form.add_error("name", "You have a token of this name. Revoke it, or choose another.")
        elif user.tokens.count() >= MOST_TOKENS:
            form.add_error(None, f"You may have {MOST_TOKENS} tokens. Revoke one first.")
        else:
            # Shown in this reply, since a redirect would have to store it somewhere.
            secret, form = Token.issue(user, name, read_only=read_only), TokenForm()
    context = {
        "form": form,
        "secret": secret,
        "tokens": user.tokens.order_by("-pk"),
        "decks_url": absolute_url(request, reverse("api-deck-list")),
    }
    return render(request, "account/tokens.html", context, status=400 if form.errors else 200)


@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    if not isinstance(request.user, User):
        return redirect_to_login(reverse("tokens"))
    token = get_object_or_404(request.user.tokens, pk=token_id)
    token.delete()
    messages.success(request, f"“{token}” is revoked, and no longer works.")
    return redirect("tokens")

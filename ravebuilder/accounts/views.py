import logging
from typing import Any

from allauth.account.forms import ReauthenticateForm
from allauth.account.views import PasswordResetView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from ravebuilder.accounts import quotas
from ravebuilder.accounts.deletion import leave
from ravebuilder.accounts.forms import EmailForm
from ravebuilder.accounts.guests import visitor
from ravebuilder.web.error_pages import error_page

logger = logging.getLogger(__name__)


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user and (kind := quotas.CLEARABLE.get(request.POST.get("clear", ""))):
        messages.success(request, f"Deleted {kind.clear_older_half(user):,} of your {kind.name}.")
        return redirect("account")
    storage = {"storage": user and quotas.usage_of(user)}
    if not request.user.is_authenticated:
        if request.method == "POST":
            return redirect_to_login(request.path)
        context = {"guest": user, "days": settings.GUEST_DAYS, **storage}
        return render(request, "account/guest.html", context)
    form = EmailForm(request.POST or None, user=request.user)
    if form.is_valid():
        form.save()
        messages.success(request, f"Your email is {'saved' if form.user.email else 'removed'}.")
        return redirect("account")
    return render(request, "account/account.html", {"form": form, **storage})


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user is None:
        return redirect_to_login(request.path)
    is_sent = request.method == "POST"
    sent = request.POST if is_sent else None
    form = None if user.is_guest else ReauthenticateForm(sent, user=user)
    if is_sent and (form is None or form.is_valid()):
        leave(request, user)
        messages.success(
            request, f"Your {'guest data' if user.is_guest else 'account'} is deleted."
        )
        return redirect("home")
    return render(request, "account/delete.html", {"form": form})


class ResetView(PasswordResetView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.EMAIL_URL:
            return render(request, "account/no_mail.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except (OSError, ValueError) as error:  # smtplib's, and an address that it cannot encode
            logger.warning("A password reset could not be mailed: %r", error)
            form.add_error(
                None,
                "The mail was not sent: the site's mail server is down, or refused it. "
                "Check the address and try again later, or tell whoever runs the site.",
            )
            return self.form_invalid(form)


def too_many_tries(request: HttpRequest) -> HttpResponse:
    return error_page(429, "Too many tries", "Wait five minutes, and try again.", request)


def not_allowed(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(403, "Not allowed", "Your account may not open this page.", request)

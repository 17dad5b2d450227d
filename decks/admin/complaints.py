from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from decks.models import Complaint
from ravebuilder.moderation.model_admin import Button, ModerationAdmin, lines, link_to


@admin.register(Complaint)
class ComplaintAdmin(ModerationAdmin):
    """One column, so that a report and its buttons fit a phone."""

    list_display = ["report"]
    list_display_links = None
    fields = ["about", "reason", "created_at"]
    buttons = [
        Button(
            "hide",
            "Hide it",
            "{rows} {was} upheld. What was reported is now hidden.",
            lambda complaint: complaint.subject.hide(),
        ),
        Button("dismiss", "Dismiss", "{rows} {was} dismissed.", Complaint.delete),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Complaint]:
        return Complaint.objects.select_related("deck__owner", "card_set__owner")

    def about(self, complaint: Complaint) -> str:
        subject = complaint.subject
        kind = subject._meta.verbose_name
        return format_html("The {} {}, by {}", kind, link_to(subject), link_to(subject.owner))

    def report(self, complaint: Complaint) -> str:
        reason = format_html("<q>{}</q> {}", complaint.reason, f"{complaint.created_at:%d %b %Y}")
        return lines([self.about(complaint), reason, self.buttons_html(complaint, self.buttons)])

from django import template

from decks.models import Complaint

register = template.Library()


@register.simple_tag
def complaints_waiting() -> int:
    return Complaint.objects.count()

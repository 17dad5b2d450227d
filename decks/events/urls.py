from django.urls import include, path

from decks.events.views import lifecycle, lists, table

of_an_event = [
    path("", table.detail, name="event"),
    path("results.csv", table.export, name="event-csv"),
    path("corrections/", table.correct, name="event-correct"),
    path("conditions/", lifecycle.change_conditions, name="event-conditions"),
    path("delete/", lifecycle.delete, name="event-delete"),
    path("lists/<int:list_id>/", lists.edit, name="event-list"),
    path("lists/<int:list_id>/remove/", lists.remove, name="event-list-remove"),
    path("bundles/<int:bundle_id>/", lists.read_again, name="event-bundle"),
]

urlpatterns = [
    path("", lifecycle.start, name="events"),
    path("<slug:event_id>/", include(of_an_event)),
]

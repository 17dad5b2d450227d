from django.urls import path

from decks.matchups import views

urlpatterns = [
    path("healthz", views.healthz),
    path("matchups/", views.matchups, name="matchups"),
    path("matchups/<slug:study_id>/", views.detail, name="matchup"),
    path("matchups/<slug:study_id>/cancel/", views.cancel, name="matchup-cancel"),
    path("decks/<slug:deck_id>/matchups/", views.panel, name="deck-matchups"),
]

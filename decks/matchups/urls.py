from django.urls import path

from decks.matchups import health
from decks.matchups.views import reading, starting

urlpatterns = [
    path("healthz", health.healthz),
    path("matchups/", starting.matchups, name="matchups"),
    path("matchups/new/<slug:kind>/", starting.new_study, name="study-new"),
    path("matchups/<slug:study_id>/", reading.detail, name="matchup"),
    path("matchups/<slug:study_id>/cancel/", reading.cancel, name="matchup-cancel"),
    path("matchups/<slug:study_id>/share/", reading.share, name="matchup-share"),
    path("matchups/<slug:study_id>/export/", reading.export, name="matchup-export"),
    path("matchups/<slug:study_id>/pairings/<int:number>/", reading.pairing, name="pairing"),
    path("matchups/<slug:study_id>/swaps/<int:number>/", reading.swap, name="matchup-swap"),
    path("decks/<slug:deck_id>/matchups/", starting.panel, name="deck-matchups"),
]

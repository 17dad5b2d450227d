from django.urls import path

from decks.matchups.queue import health
from decks.matchups.views import balance, building, results, setup, tuning, what_if

urlpatterns = [
    path("healthz", health.healthz),
    path("matchups/", setup.matchups, name="matchups"),
    path("matchups/new/build/", building.new, name="build"),
    path("matchups/new/<slug:kind>/", setup.new_study, name="study-new"),
    path("matchups/<slug:study_id>/", results.detail, name="matchup"),
    path("matchups/<slug:study_id>/cancel/", results.cancel, name="matchup-cancel"),
    path("matchups/<slug:study_id>/share/", results.share, name="matchup-share"),
    path("matchups/<slug:study_id>/second-opinion/", results.second_opinion, name="second-opinion"),
    path("matchups/<slug:study_id>/export/", results.export, name="matchup-export"),
    path("matchups/<slug:study_id>/pairings/<int:number>/", results.pairing, name="pairing"),
    path("matchups/<slug:study_id>/changes/", balance.changes, name="balance-changes"),
    path("matchups/<slug:study_id>/variants/<int:number>/", what_if.apply, name="what-if-apply"),
    path("sets/<slug:set_id>/balance/", balance.start, name="set-balance"),
    path("cards/<slug:set_id>/<int:card_id>/what-if/", what_if.start, name="card-what-if"),
    path("matchups/<slug:study_id>/swaps/<int:number>/", tuning.swap, name="matchup-swap"),
    path("matchups/<slug:study_id>/steps/", tuning.swap, name="matchup-steps"),
    path("matchups/<slug:study_id>/decks/<int:number>/", building.save, name="built-deck"),
    path("decks/<slug:deck_id>/matchups/", setup.panel, name="deck-matchups"),
]

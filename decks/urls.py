from django.urls import path

from decks.views import browsing, editor, lifecycle, rules

urlpatterns = [
    path("", browsing.home, name="home"),
    path("rules/", rules.rules, name="rules"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("decks/", browsing.deck_list, name="decks"),
    path("decks/new/", lifecycle.create, name="deck-new"),
    path("decks/<slug:deck_id>/", browsing.detail, name="deck"),
    path("decks/<slug:deck_id>/cards/<int:card_id>/", browsing.card, name="deck-card"),
    path("decks/<slug:deck_id>/deal/", browsing.deal, name="deck-deal"),
    path("decks/<slug:deck_id>/fork/", lifecycle.fork, name="deck-fork"),
    path("decks/<slug:deck_id>/delete/", lifecycle.delete, name="deck-delete"),
    path("decks/<slug:deck_id>/restore/", lifecycle.restore, name="deck-restore"),
    path("decks/<slug:deck_id>/edit/", editor.edit, name="deck-edit"),
    path("decks/<slug:deck_id>/edit/search/", editor.search, name="deck-search"),
    path("decks/<slug:deck_id>/edit/change/", editor.change, name="deck-change"),
    path("decks/<slug:deck_id>/edit/text/", editor.edit_text, name="deck-text"),
]

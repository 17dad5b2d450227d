from django.urls import include, path

from decks.views import (
    complaints,
    editor,
    exports,
    hands,
    lifecycle,
    lists,
    pages,
    rules,
    sharing,
    versions,
)

of_a_deck = [
    path("", pages.detail, name="deck"),
    path("cards/<int:card_id>/", pages.card, name="deck-card"),
    path("deal/", hands.deal, name="deck-deal"),
    path("hands/", hands.hands, name="deck-hands"),
    path("fork/", lifecycle.fork, name="deck-fork"),
    path("delete/", lifecycle.delete, name="deck-delete"),
    path("restore/", lifecycle.restore, name="deck-restore"),
    path("purge/", lifecycle.purge, name="deck-purge"),
    path("share/", sharing.share, name="deck-share"),
    path("report/", complaints.about_deck, name="deck-complaint"),
    path("picture.png", sharing.picture, name="deck-picture"),
    path("export/", exports.export, name="deck-export"),
    path("edit/", editor.edit, name="deck-edit"),
    path("edit/search/", editor.search, name="deck-search"),
    path("edit/state/", editor.state, name="deck-state"),
    path("edit/repair/", editor.repair, name="deck-repair"),
    path("edit/change/", editor.change, name="deck-change"),
    path("edit/text/", lists.edit_text, name="deck-text"),
    path("edit/import/", lists.import_list, name="deck-import"),
    path("versions/", versions.history, name="deck-versions"),
    path("versions/compare/", versions.compare, name="deck-compare"),
    path("versions/<int:number>/", versions.detail, name="version"),
    path("versions/<int:number>/cards/<int:card_id>/", versions.card, name="version-card"),
    path("versions/<int:number>/restore/", versions.restore, name="version-restore"),
]

urlpatterns = [
    path("", pages.home, name="home"),
    path("rules/", rules.rules, name="rules"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("decks/", pages.deck_list, name="decks"),
    path("decks/new/", lifecycle.create, name="deck-new"),
    path("decks/public/", pages.public, name="public-decks"),
    path("decks/archive/", exports.archive, name="deck-archive"),
    path("decks/<slug:deck_id>/", include(of_a_deck)),
    path("sets/<slug:set_id>/report/", complaints.about_set, name="set-complaint"),
]

from django.urls import include, path

from cards.views import browser, card_form, collection, exports, gaps, history, imports, sets

_A_SET = [
    path("", sets.detail, name="set"),
    path("settings/", sets.settings, name="set-settings"),
    path("withdraw/", sets.withdraw, {"withdrawn": True}, name="set-withdraw"),
    path("restore/", sets.withdraw, {"withdrawn": False}, name="set-restore"),
    path("delete/", sets.delete, name="set-delete"),
    path("export/", exports.export, name="set-export"),
    path("print/", exports.print_page, name="set-print"),
    path("gaps/", gaps.gaps, name="set-gaps"),
    path("history/", history.history, name="set-history"),
    path("history/<int:number>/", history.revision, name="set-revision"),
    path("import/", imports.upload, name="set-import"),
    path("import/<slug:upload_id>/", imports.preview, name="set-preview"),
    path("add/", card_form.quick_add, name="set-add"),
    path("new-card/", card_form.card_form, name="card-new"),
]
_A_CARD = [
    path("", browser.detail, name="card"),
    path("face.png", browser.face, name="card-face"),
    path("picture/", browser.picture, name="card-picture"),
    path("edit/", card_form.card_form, name="card-edit"),
    path("plays-as/", gaps.plays_as, name="card-plays-as"),
    path("retire/", card_form.retire, {"retired": True}, name="card-retire"),
    path("restore/", card_form.retire, {"retired": False}, name="card-restore"),
    path("delete/", card_form.delete, name="card-delete"),
    path("count/", collection.count, name="card-count"),
]

urlpatterns = [
    path("cards/", browser.browse, name="cards"),
    path("cards/print/", exports.print_page, name="cards-print"),
    path("cards/export/", exports.export, name="cards-export"),
    path("cards/<slug:set_id>/<int:card_id>/", include(_A_CARD)),
    path("sets/", sets.set_list, name="sets"),
    path("new-set/", sets.create, name="set-new"),  # "new" could be a set's slug
    path("sets/<slug:set_id>/", include(_A_SET)),
    path("collection/", collection.browse, name="collection"),
    path("collection/total/", collection.total, name="collection-total"),
    path("collection/import/", collection.upload, name="collection-import"),
    path("collection/export/", collection.export, name="collection-export"),
]

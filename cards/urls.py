from django.urls import include, path

from cards.views import browsing, collection, editing, gaps, history, importing, sets

_A_SET = [
    path("", sets.detail, name="set"),
    path("settings/", sets.settings, name="set-settings"),
    path("withdraw/", sets.withdraw, {"withdrawn": True}, name="set-withdraw"),
    path("restore/", sets.withdraw, {"withdrawn": False}, name="set-restore"),
    path("delete/", sets.delete, name="set-delete"),
    path("export/", sets.export, name="set-export"),
    path("gaps/", gaps.gaps, name="set-gaps"),
    path("history/", history.history, name="set-history"),
    path("history/<int:number>/", history.revision, name="set-revision"),
    path("import/", importing.upload, name="set-import"),
    path("import/<slug:upload_id>/", importing.preview, name="set-preview"),
    path("add/", editing.quick_add, name="set-add"),
    path("new-card/", editing.card_form, name="card-new"),
]
_A_CARD = [
    path("", browsing.detail, name="card"),
    path("picture/", browsing.picture, name="card-picture"),
    path("edit/", editing.card_form, name="card-edit"),
    path("plays-as/", gaps.plays_as, name="card-plays-as"),
    path("retire/", editing.retire, {"retired": True}, name="card-retire"),
    path("restore/", editing.retire, {"retired": False}, name="card-restore"),
    path("count/", collection.count, name="card-count"),
]

urlpatterns = [
    path("cards/", browsing.browse, name="cards"),
    path("cards/<slug:set_id>/<int:card_id>/", include(_A_CARD)),
    path("sets/", sets.set_list, name="sets"),
    path("new-set/", sets.create, name="set-new"),  # "new" could be a set's slug
    path("sets/<slug:set_id>/", include(_A_SET)),
    path("collection/", collection.browse, name="collection"),
    path("collection/import/", collection.upload, name="collection-import"),
    path("collection/export/", collection.export, name="collection-export"),
]

from django.urls import path

from cards.scanning import views

urlpatterns = [
    path("cards/scan/", views.choose_set, name="scan-start"),
    path("sets/<slug:set_id>/scan/", views.pile, name="set-scan"),
    path("scans/<slug:scan_id>/", views.section, name="scan"),
    path("scans/<slug:scan_id>/photo/", views.picture, name="scan-photo"),
    path("scans/<slug:scan_id>/<int:card_id>/", views.picture, name="scan-card"),
]

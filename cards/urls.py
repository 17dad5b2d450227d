from django.urls import path

from cards import views

urlpatterns = [
    path("", views.browse, name="cards"),
    path("<slug:set_id>/<int:card_id>/", views.detail, name="card"),
]

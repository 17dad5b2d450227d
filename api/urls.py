from typing import NoReturn

from django.urls import path, re_path
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.routers import SimpleRouter
from rest_framework.views import APIView

from api.cards.views.cards import Cards, SetCards
from api.cards.views.collection import Collection
from api.cards.views.sets import Sets
from api.decks.views.batch import ValidateBatch
from api.decks.views.decks import Decks
from api.decks.views.display import Deal, DeckCards, Poster
from api.decks.views.draws import Charts, Odds, SampleHand
from api.decks.views.repair import DeckRepair, ListRepair
from api.decks.views.rules import Formats, Rulings
from api.decks.views.validate import Validate
from api.decks.views.versions import Diff, Versions
from api.docs import Schema, docs
from api.errors import NO_SUCH_ROUTE
from api.games.views.games import Games
from api.games.views.replays import Replays, StudyReplays
from api.scans.views import Scans
from api.studies.views import Matchups, Studies


class NoSuchRoute(APIView):
    schema = None

    def initial(self, request: Request, *args: object, **kwargs: object) -> NoReturn:
        raise NotFound(NO_SUCH_ROUTE)


router = SimpleRouter()
router.register("sets", Sets, "api-set")
router.register(r"sets/(?P<set_id>[\w-]+)/cards", SetCards, "api-card")
router.register("cards", Cards, "api-search")
router.register("collection", Collection, "api-collection")
router.register("decks", Decks, "api-deck")
router.register(r"decks/(?P<deck_id>[\w-]+)/versions", Versions, "api-version")
router.register("matchups", Matchups, "api-matchup")
router.register("studies", Studies, "api-study")
router.register(r"matchups/(?P<study_id>[\w-]+)/replays", Replays, "api-replay")
router.register(r"studies/(?P<study_id>[\w-]+)/replays", StudyReplays, "api-study-replay")
router.register("scans", Scans, "api-scan")
router.register("games", Games, "api-game")

urlpatterns = [
    path("validate/", Validate.as_view()),
    path("validate/batch/", ValidateBatch.as_view()),
    path("repair/", ListRepair.as_view()),
    path("decks/<slug:pk>/repair/", DeckRepair.as_view()),
    path("formats/", Formats.as_view()),
    path("rulings/", Rulings.as_view()),
    path("decks/<slug:deck_id>/diff/", Diff.as_view()),
    path("decks/<slug:deck_id>/charts/", Charts.as_view()),
    path("decks/<slug:deck_id>/hand/", SampleHand.as_view()),
    path("decks/<slug:deck_id>/odds/", Odds.as_view()),
    path("decks/<slug:deck_id>/cards/", DeckCards.as_view()),
    path("decks/<slug:deck_id>/deal/", Deal.as_view()),
    path("decks/<slug:deck_id>/picture/", Poster.as_view()),
    path("schema/", Schema.as_view(), name="api-schema"),
    path("docs/", docs, name="api-docs"),
    *router.urls,
    re_path("", NoSuchRoute.as_view()),
]

from django.urls import path

from decks.games.views import play, replays

urlpatterns = [
    path("matchups/<slug:study_id>/replays/", replays.choose, name="replays"),
    path("matchups/<slug:study_id>/replays/<int:game>/", replays.watch, name="replay"),
    path("decks/<slug:deck_id>/play/", play.start, name="deck-play"),
    path("games/", play.games, name="games"),
    path("games/<slug:game_id>/", play.board, name="game"),
    path("games/<slug:game_id>/actions/", play.actions, name="game-actions"),
    path("games/<slug:game_id>/concede/", play.give_up, name="game-concede"),
    path("games/<slug:game_id>/replay/", play.watch, name="game-replay"),
]

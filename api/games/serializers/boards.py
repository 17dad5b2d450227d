"""Describes each game's board, which is the engine's view of it for one player.

A board is built from a game's events, so a key that has only ever been null is left out. A game
that an earlier release recorded lacks the keys added since, and later releases may add more.
"""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, JsonOf, StringList


class PieceSerializer(serializers.Serializer[Any]):
    """A card in play. Only a Being has the keys from `vibe` on."""

    id = serializers.IntegerField()
    name = serializers.CharField()
    tapped = serializers.BooleanField()
    on = serializers.IntegerField(
        required=False, help_text="The `id` of the piece that it is attached to."
    )
    counters = serializers.DictField(child=serializers.IntegerField(), required=False)
    owner = serializers.IntegerField(
        required=False, help_text="Its owner's seat, if somebody else controls it."
    )
    held = serializers.BooleanField(required=False)
    granted = StringList(required=False, help_text="Abilities that are not printed on it.")
    vibe = serializers.IntegerField(required=False)
    stamina = serializers.IntegerField(required=False)
    crew = serializers.IntegerField(required=False)
    fatigue = serializers.IntegerField(required=False)
    stunned = serializers.BooleanField(required=False)
    keywords = StringList(required=False)
    restrictions = StringList(required=False)
    attacks = JsonOf(
        serializers.IntegerField(allow_null=True),
        EnumField(["player"]),
        required=False,
        help_text="A piece's `id`, or the other player.",
    )
    defended_by = serializers.IntegerField(required=False, allow_null=True)


class RealmPlayerSerializer(serializers.Serializer[Any]):
    holds = StringList(required=False, allow_null=True, help_text="Their hand, if you may see it.")
    stamina_points = serializers.IntegerField()
    crew = serializers.IntegerField()
    kandi = serializers.IntegerField()
    ground_score = serializers.IntegerField()
    hand = serializers.IntegerField()
    queue = serializers.IntegerField()
    camp = StringList()
    exile = StringList(required=False)
    shows_hand = serializers.BooleanField(required=False)
    booth = serializers.CharField(
        required=False, allow_null=True, help_text="Their Headliner, while it is in the Booth."
    )
    rider = serializers.IntegerField()
    prevented = serializers.IntegerField(
        required=False, help_text="All the fatigue to them and their Beings that was prevented."
    )
    refill_due = serializers.BooleanField()
    stage = PieceSerializer(many=True)
    grounds = PieceSerializer(many=True)


class WaitingEffectSerializer(serializers.Serializer[Any]):
    card = serializers.CharField()
    owner = serializers.IntegerField()
    targets = serializers.ListField(
        child=JsonOf(serializers.IntegerField(), serializers.CharField()),
        help_text="A piece's `id`, or a seat as in `player 0`.",
    )
    option = serializers.CharField(required=False)


class LastingEffectSerializer(serializers.Serializer[Any]):
    card = serializers.CharField()
    owner = serializers.IntegerField()
    text = serializers.CharField()


class RealmBoardSerializer(serializers.Serializer[Any]):
    turn = serializers.IntegerField()
    step = serializers.CharField()
    active = serializers.IntegerField(help_text="The seat whose turn it is.")
    players = RealmPlayerSerializer(many=True)
    waiting = WaitingEffectSerializer(many=True)
    fatigue_prevented = serializers.BooleanField()
    in_force = LastingEffectSerializer(many=True, required=False)
    resolving = serializers.CharField(required=False, allow_null=True)
    resolving_for = serializers.IntegerField(required=False, allow_null=True)
    hand = StringList()
    seen_on_top = StringList(help_text="Of your Queue, from the top down.")
    seen_on_bottom = StringList(help_text="Of your Queue, from the top down.")


class BoomPlayerSerializer(serializers.Serializer[Any]):
    out = serializers.BooleanField()
    cards = serializers.IntegerField()
    battle_deck = StringList()
    specials = StringList()
    active = StringList(help_text="Their Specials that are in effect.")
    seen = StringList(required=False, help_text="What you have looked at in their pile.")
    extra_turns = serializers.IntegerField()
    missed_goes = serializers.IntegerField()
    defending = serializers.BooleanField()
    played = serializers.CharField(
        required=False, allow_null=True, help_text="Their card in this round, if you may see it."
    )
    score = serializers.IntegerField(required=False, allow_null=True)
    tie_break = serializers.IntegerField(required=False, allow_null=True)


class BoomBoardSerializer(serializers.Serializer[Any]):
    face_up = serializers.BooleanField()
    phase = serializers.CharField()
    round = serializers.IntegerField()
    leader = serializers.IntegerField()
    caller = serializers.IntegerField()
    called = serializers.CharField(required=False, allow_null=True)
    defended = serializers.BooleanField(
        required=False, help_text="A Defend has been settled, so `called` is the other colour."
    )
    reversed = serializers.BooleanField()
    special = serializers.CharField(required=False, allow_null=True)
    special_for = serializers.IntegerField(required=False, allow_null=True)
    triggered = serializers.BooleanField(required=False)
    told = serializers.CharField(required=False)
    moment = serializers.CharField(required=False, help_text="Only where Specials may interrupt.")
    announced = serializers.ListField(
        child=JsonOf(serializers.IntegerField(), serializers.CharField()),
        required=False,
        allow_null=True,
        help_text="The seat and the name of a Special that may be interrupted.",
    )
    players = BoomPlayerSerializer(many=True)
    tops = serializers.ListField(
        child=serializers.CharField(allow_null=True),
        help_text="Each seat's top card, if you may see it.",
    )
    pile = StringList(help_text="Your own cards.")
    in_the_round = StringList()
    boom_pile = StringList()
    leftovers = serializers.IntegerField(help_text="The face-down cards in the Boom Pile.")
    burned = StringList()
    set_aside = serializers.IntegerField()

// Boom Ravers: Specials above each Battle Deck, a pile beside it, and the Boom Pile in the centre.
import { box, counted, group, make } from "./elements.js";

const caption = (words) => make("small", { ariaHidden: "true" }, words);
const hasPlayed = (player) => Number.isInteger(player.score);

function seatAt(cards, board, seat, { seats, viewer }) {
  const player = board.players[seat];
  const inPile =
    player.cards - player.battle_deck.length - player.specials.length - player.active.length;
  const notes = [
    player.out ? "Out" : counted(player.cards, "card"),
    player.extra_turns && counted(player.extra_turns, "extra turn"),
    player.missed_goes && `misses ${player.missed_goes}`,
  ];
  const specials = [
    ...player.active.map((name) =>
      cards.slot(name, seat, {
        zone: "specials",
        notes: ["Active"],
        marks: [box("span.mark.meets", "Active")],
      }),
    ),
    ...player.specials.map((name) => cards.slot(name, seat, { zone: "specials" })),
  ];
  const hint = board.face_up
    ? "By name: you do not know their order."
    : "From the top down. The order is fixed.";
  const pile = cards.pile(
    board.face_up ? "Pile" : "Stack",
    seat,
    viewer === seat ? board.pile : [],
    { count: inPile, top: null, hint },
  );
  const next = { zone: "top", notes: ["Next"], marks: [box("span.mark", "Next")] };
  const isCaller = board.caller === seat && board.phase !== "next_turn";
  return group(
    `.side.seat-${seat}.${seat ? "far" : "near"}.${isCaller ? "active" : ""}.${player.out ? "out" : ""}`,
    seats[seat],
    box(".who", box("b", seats[seat]), box("small", notes.filter(Boolean).join(" · "))),
    specials.length > 0 && group(".row.specials", "Specials", specials),
    !player.out &&
      group(
        ".row.battle-deck",
        board.face_up ? "Battle Deck" : "Top card",
        player.battle_deck.map((name) => cards.slot(name, seat, { zone: "battle_deck" })),
        board.tops[seat] &&
          cards.slot(
            board.tops[seat],
            seat,
            hasPlayed(player) ? next : { zone: "top", looks: "top" },
          ),
        box(".draw-pile", pile, !seat && caption(board.face_up ? "Pile" : "Stack")),
      ),
  );
}

function played(cards, board, seat, { seats }) {
  const player = board.players[seat];
  if (!hasPlayed(player)) return null;
  const isWinner = ["decided", "finisher"].includes(board.phase) && board.leader === seat;
  const state = isWinner
    ? "Wins"
    : player.defending
      ? "Defends"
      : board.phase === "defend" && board.leader === seat
        ? "Leads"
        : "";
  return box(
    `.played.seat-${seat}.${isWinner ? "winner" : ""}`,
    box("small", seats[seat]),
    player.played
      ? cards.slot(player.played, seat, { zone: "played" })
      : cards.back("A card that is only announced"),
    box(`span.score.${(board.called ?? "").split(" ")[0].toLowerCase()}`, ` ${player.score}`),
    box(`span.mark.${state ? "meets" : "blank"}`, state || "\u00a0"),
  );
}

function heading(board) {
  if (board.phase === "setup") return "Choosing Battle Decks";
  if (board.phase === "finisher") return "The Finisher · highest Boom Score wins";
  return [
    `Round ${board.phase === "next_turn" ? board.round - 1 : board.round}`,
    board.called && (board.defended ? `Defend on ${board.called}` : `${board.called} is called`),
    board.reversed && "play is reversed",
  ]
    .filter(Boolean)
    .join(" · ");
}

function centre(cards, board, data) {
  const order = board.players.map((_, place) => (board.caller + place) % board.players.length);
  const loose = (title, names, count) =>
    box(".played", caption(title), cards.pile(title, 0, names, { count }));
  const extras = board.in_the_round.slice(0, board.special ? -1 : undefined);
  return group(
    ".centre",
    "The centre",
    box("p", box("b", heading(board))),
    box(
      ".row",
      order.map((seat) => played(cards, board, seat, data)),
      board.special &&
        box(".played", caption("Special"), cards.slot(board.special, 0, { zone: "resolving" })),
      extras.length > 0 && loose("At stake", extras),
      box(
        ".aside",
        loose("Boom Pile", board.boom_pile, board.boom_pile.length + board.leftovers),
        board.burned?.length > 0 && loose("Burned", board.burned),
      ),
    ),
  );
}

export function drawBoom(cards, board, data) {
  const [mine, ...rivals] = board.players.map((_, seat) => seatAt(cards, board, seat, data));
  const crowd = [
    rivals.length > 2 && "crowded",
    rivals.length > 4 && "packed",
    `calls-${board.called?.split(" ")[0].toLowerCase()}`,
  ]
    .filter(Boolean)
    .join(".");
  return box(
    `.ravers.${board.face_up ? "battle-mode" : "top-raver"}.${crowd}`,
    box(".rivals", rivals),
    centre(cards, board, data),
    mine,
  );
}

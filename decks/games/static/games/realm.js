// Rave Realm's field: the Festival Grounds above the Stage, and the DJ Booth above the Queue and Camp.
import { box, counted, group, make } from "./elements.js";

const STEPS = [
  "Recharge",
  "Get Through Security",
  "Scan your Wristband",
  "Dance Off",
  "Re Group",
  "Cool Down",
];
const mark = (words, kind = "") => box(`span.mark.${kind}`, words);
const zone = (name, title, ...cards) =>
  group(`.zone.${name}`, title, make("small", { ariaHidden: "true" }, title), box(".row", cards));

function meter(title, number, most, kind) {
  const bar = make("progress", { value: Math.max(number, 0), max: most, ariaHidden: "true" });
  return box(
    `.meter.${kind}`,
    box("span", `${title} `, box("b", number), kind !== "stamina" && `/${most}`),
    bar,
  );
}

// Each battle has a number, which its attacker and its defender both wear.
function battles(board) {
  const attackers = board.players[board.active].grounds.filter((piece) => piece.attacks);
  return attackers.map((piece, place) => ({
    number: place + 1,
    attacker: piece,
    rival: piece.defended_by ?? piece.attacks,
  }));
}

function inPlay(cards, board, seat, piece) {
  const everything = board.players.flatMap((side) => side.grounds);
  const notes = [],
    marks = [];
  const note = (words, short, kind) => {
    notes.push(words);
    if (short) marks.push(mark(short, kind));
  };
  if ("vibe" in piece) note(`${piece.vibe}/${piece.stamina}, Crew ${piece.crew}`);
  for (const word of [...(piece.keywords ?? []), ...(piece.restrictions ?? [])])
    note(word[0].toUpperCase() + word.slice(1));
  if (piece.tapped) note("Tapped");
  if (piece.stunned) note("Stunned", "Stunned");
  if (piece.held) note("Stays tapped at its next Recharge");
  for (const [name, count] of Object.entries(piece.counters ?? {}))
    note(counted(count, `${name} counter`), `${count} × ${name}`);
  for (const text of piece.granted ?? []) note(`Has “${text}”`);
  if ("owner" in piece) note("Owned by the other player", "Taken");
  if (piece.fatigue) note(`${piece.fatigue} fatigue`, `−${piece.fatigue}`, "hurt");
  if (piece.on) note(`On ${everything.find((each) => each.id === piece.on)?.name}`, "Worn");
  for (const worn of everything.filter((each) => each.on === piece.id)) note(`Has ${worn.name}`);
  for (const { number, attacker, rival } of battles(board)) {
    if (attacker === piece) note(`Attacker ${number}`, `Attack ${number}`, "hurt");
    if (rival === piece.id) note(`Battles ${attacker.name}`, `Meets ${number}`, "meets");
  }
  for (const job of board.waiting.filter((each) => each.targets.includes(piece.id)))
    note(`Target of ${job.card}`, "Target", "meets");
  const adjust = (face) => {
    if (!("vibe" in piece)) return;
    face.querySelector(".stats")?.remove();
    face.firstElementChild.append(
      box(".stats", box("span", box("b", piece.crew)), box("b", `${piece.vibe}/${piece.stamina}`)),
    );
  };
  return cards.slot(piece.name, seat, {
    piece: piece.id,
    notes,
    marks,
    adjust,
    looks: piece.tapped ? "tapped" : "",
  });
}

// A mulligan is decided by the types of the cards, which a small card does not print.
function hand(cards, seat, side, isOpening) {
  if (!side.holds) return null;
  const typeOf = (name) => {
    const { type } = cards.printed(name, seat);
    return { notes: [type], marks: [mark(type, type === "Venue" ? "meets" : "")] };
  };
  return zone(
    isOpening ? "hand.opening" : "hand",
    "Hand",
    side.holds.map((name) =>
      cards.slot(name, seat, { zone: "holds", ...(isOpening && typeOf(name)) }),
    ),
  );
}

function corner(cards, board, seat, side, isViewer) {
  const rider = side.rider
    ? { notes: [`The rider adds ${side.rider} Energy`], marks: [mark(`+${side.rider}`)] }
    : {};
  const actions = cards.claim(
    (each) => each.seat === seat && (each.zone === "booth" || each.piece >= 2 ** 40),
  );
  const seen = isViewer ? [...board.seen_on_top, ...board.seen_on_bottom] : [];
  const hint =
    isViewer &&
    `You have seen ${board.seen_on_top.length} on top and ${board.seen_on_bottom.length} on the bottom, shown from the top down.`;
  return box(
    ".corner",
    zone(
      "booth",
      "DJ Booth",
      side.booth && cards.slot(side.booth, seat, { zone: "booth", actions, ...rider }),
    ),
    zone("queue", "Queue", cards.pile("Queue", seat, seen, { count: side.queue, top: null, hint })),
    zone("camp", "Camp", cards.pile("Camp", seat, side.camp)),
    side.exile?.length > 0 && zone("exile", "Exile", cards.pile("Exile", seat, side.exile)),
  );
}

function totals(board, seat, { seats }) {
  const player = board.players[seat];
  const extras = [
    `${player.hand} in hand`,
    player.ground_score && `${player.ground_score} Ground Score`,
  ];
  return box(
    `.strip.seat-${seat}`,
    box(".who", box("b", seats[seat]), box("small", extras.filter(Boolean).join(" · "))),
    meter("Stamina", player.stamina_points, 20, "stamina"),
    meter("Crew", player.crew, 10, "crew"),
    meter("Kandi", player.kandi, 10, "kandi"),
  );
}

function side(cards, board, seat, { seats, viewer }) {
  const player = board.players[seat];
  const untapped = player.stage.filter((piece) => !piece.tapped).length;
  return group(
    `.side.seat-${seat}.${seat ? "far" : "near"}.${board.active === seat ? "active" : ""}`,
    seats[seat],
    box(
      ".mat",
      zone(
        "grounds",
        "Festival Grounds",
        player.grounds.map((piece) => inPlay(cards, board, seat, piece)),
      ),
      zone(
        "stage",
        player.stage.length ? `Stage: ${untapped} of ${player.stage.length} untapped` : "Stage",
        player.stage.map((piece) => inPlay(cards, board, seat, piece)),
      ),
      corner(cards, board, seat, player, viewer === seat),
    ),
    hand(cards, seat, player, board.turn === 0),
  );
}

function middle(cards, board) {
  const dots = STEPS.map((step) => box(`i.${step === board.step ? "now" : ""}`));
  const waiting = board.waiting.map((job) =>
    cards.slot(job.card, job.owner, {
      zone: "waiting",
      notes: ["Waiting to resolve", job.option].filter(Boolean),
    }),
  );
  return box(
    ".middle",
    box(
      "p",
      board.turn > 0 && `Turn ${board.turn} · `,
      box("b", board.step),
      make("span.dots", { ariaHidden: "true" }, dots),
    ),
    group(
      ".row",
      "Being played",
      waiting,
      board.resolving &&
        cards.slot(board.resolving, board.resolving_for, {
          zone: "resolving",
          notes: ["Resolving"],
        }),
    ),
  );
}

export function drawRealm(cards, board, data) {
  const rules = (board.in_force ?? []).map((rule) =>
    box("small.in-force", `${rule.card} (${data.seats[rule.owner]}): ${rule.text}`),
  );
  return box(
    ".realm",
    group(".totals", "Totals", totals(board, 1, data), totals(board, 0, data)),
    side(cards, board, 1, data),
    middle(cards, board),
    rules,
    side(cards, board, 0, data),
  );
}

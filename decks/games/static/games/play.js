// Playing: sends the chosen action, then shows what followed one event at a time.
import { byId, make } from "./elements.js";
import { Table } from "./table.js";

const PRIMARY = ["pass", "keep", "special"];
// The second half of a double tap would land on whatever has taken the first button's place.
const SETTLING_MS = 250;

const table = new Table();
const { data, cards } = table;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const everyChance = byId("every-chance");
let isBusy = false,
  isSkipping = false,
  askedAt = -Infinity,
  wake = () => {};

function answerButton(action) {
  const button = cards.button(action);
  button.classList.toggle("primary", PRIMARY.includes(action.kind));
  return button;
}

function outcome({ winner, says }) {
  if (winner === null) return says;
  return winner === data.viewer ? "You won!" : `${data.seats[winner]} won.`;
}

function ask(from) {
  table.show(table.last, data.actions, take);
  const loose = Map.groupBy(
    cards.unplaced.filter((each) => each.card),
    (each) => each.card,
  );
  byId("tray").replaceChildren(
    ...[...loose].map(([name, actions]) =>
      cards.slot(name, actions[0].seat, { zone: "tray", actions }),
    ),
  );
  // A reaction is the answer to the question, so it gets a button there as well as on its card.
  const reactions = table.boards.at(-1).moment
    ? data.actions.filter((each) => each.kind === "special")
    : [];
  const answers = [...reactions, ...cards.unplaced.filter((each) => !each.card)];
  byId("choices").replaceChildren(...answers.map(answerButton));
  byId("prompt").textContent = data.result ? outcome(data.result) : data.prompt;
  byId("afterwards").hidden = !data.result;
  byId("settings").hidden = Boolean(data.result);
  table.recap(from);
  byId("table").ariaBusy = null;
  isBusy = false;
  if (data.actions[0]?.kind === "play_on" && byId("trouble").hidden) take(data.actions[0], from);
}

// On a small screen the cards that can be used may lie under the dock.
function reveal() {
  if (getComputedStyle(byId("dock")).bottom !== "0px") return;
  byId("table").scrollIntoView();
  const usable = [...byId("board").querySelectorAll(".usable, .opening .slot")].at(-1);
  const hidden =
    (usable?.getBoundingClientRect().bottom ?? 0) - byId("dock").getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, hidden + 8);
}

async function narrate(from) {
  const skip = () => {
    isSkipping = true;
    wake();
  };
  byId("table").ariaBusy = "true";
  byId("tray").replaceChildren();
  byId("prompt").textContent = "";
  byId("choices").replaceChildren(make("button", { onclick: skip }, "Skip ahead"));
  while (table.at < table.last - 1 && !isSkipping && !calm.matches) {
    table.show(table.at + 1);
    table.recap(from);
    const isOwn =
      table.events[table.at].seat === data.viewer &&
      !table.boards[table.at].phase?.startsWith("decided");
    await new Promise((resolve) =>
      setTimeout((wake = resolve), table.pause(table.at) / (isOwn ? 3 : 1)),
    );
  }
}

async function send(action) {
  const body = new FormData(byId("settings"));
  body.set("csrfmiddlewaretoken", csrfToken() ?? body.get("csrfmiddlewaretoken"));
  for (const [name, value] of Object.entries({
    action: action.id,
    move: data.move,
    since: table.events.length,
  }))
    body.set(name, value);
  if (everyChance?.checked) body.set("every_chance", "on");
  const response = await fetch(byId("choices").dataset.url, { method: "POST", body }).catch(
    () => null,
  );
  if (response?.status === 404)
    return { refusal: "This game is not yours any more: sign in again, then reload." };
  const reply = response?.ok && (await response.json().catch(() => null));
  return reply || { refusal: "The site cannot be reached. Nothing is lost: try again." };
}

async function take(action, from = table.events.length) {
  const isOwn = action.kind !== "play_on";
  if (isBusy || (isOwn && performance.now() - askedAt < SETTLING_MS)) return;
  isBusy = true;
  isSkipping &&= !isOwn;
  byId("table").ariaBusy = "true";
  const { refusal, ...reply } = await send(action);
  Object.assign(byId("trouble"), { hidden: !refusal, textContent: refusal });
  if (reply.events) table.learn(reply);
  if (!refusal) await narrate(from);
  ask(from);
  askedAt = performance.now();
  if (!byId("closer").open) byId("prompt").focus({ preventScroll: true });
  reveal();
}

// From the prompt, the arrow keys go round the actions, wherever on the board they are.
document.addEventListener("keydown", (event) => {
  const way = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("dialog"))
    return;
  const buttons = [...byId("table").querySelectorAll(".act")];
  const place = buttons.indexOf(document.activeElement);
  buttons.at(place < 0 ? Math.min(way, 0) : (place + way) % buttons.length)?.focus();
  event.preventDefault();
});

// A new game is shown from the deal, since the bots may have moved first.
const isNew = data.move === 0;
table.show(isNew ? 0 : table.last);
byId("table").scrollIntoView();
if (isNew) await narrate(0);
ask(isNew ? 0 : table.events.findLastIndex((event) => event.title));
reveal();

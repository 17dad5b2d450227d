// The board and the log at any moment of a recording.
import { drawBoom } from "./boom.js";
import { Cards } from "./cards.js";
import { box, byId, make } from "./elements.js";
import { drawRealm } from "./realm.js";

const DRAW = { "rave-realm": drawRealm, "boom-ravers": drawBoom };

export function told(event) {
  return [event.title && box("b.title", event.title), event.says.map((line) => box("span", line))];
}

export const seatClass = (event) => (event.seat === undefined ? "" : `seat-${event.seat}`);

export class Table {
  events = [];
  boards = [];
  at = -1;

  // `choose` is called with the place of a line of the log that is tapped.
  constructor(choose) {
    this.data = JSON.parse(byId("game-data").textContent);
    this.cards = new Cards(this.data);
    this.choose = choose;
    this.learn(this.data);
    byId("closer").addEventListener(
      "click",
      ({ target }) => target.id === "closer" && target.close(),
    );
  }

  get last() {
    return this.events.length - 1;
  }

  learn(data) {
    Object.assign(this.data, data);
    for (const event of data.events) {
      const before = this.boards.at(-1) ?? { players: [] };
      const players = [...before.players];
      for (const [seat, changes] of Object.entries(event.changes.players ?? {}))
        players[seat] = { ...players[seat], ...changes };
      this.boards.push({ ...before, ...event.changes, players });
      this.events.push(event);
    }
  }

  show(at, actions = [], take = null) {
    const isNext = at === this.at + 1;
    const had = new Set(
      [...byId("board").querySelectorAll("[data-key]")].map((slot) => slot.dataset.key),
    );
    this.at = at;
    this.cards.offer(actions, take);
    const board = { waiting: [], ...this.boards[at] };
    byId("board").replaceChildren(DRAW[this.data.game](this.cards, board, this.data));
    if (isNext && at > 0) {
      for (const slot of byId("board").querySelectorAll("[data-key]"))
        slot.classList.toggle("fresh", !had.has(slot.dataset.key));
    }
    this.#log();
  }

  // The log stops at the moment shown, so that it gives no ending away.
  #log() {
    const log = byId("log");
    while (log.children.length > this.at + 1) log.lastChild.remove();
    for (let place = log.children.length; place <= this.at; place++) {
      const event = this.events[place];
      const line = make(
        `li.${seatClass(event)}`,
        { hidden: !event.title && !event.says.length },
        told(event),
      );
      if (this.choose) line.onclick = () => this.choose(place);
      log.append(line);
    }
    log.scrollTop = log.scrollHeight;
  }

  // What was said from that event up to the one shown.
  recap(from) {
    const events = this.events
      .slice(from, this.at + 1)
      .filter((event) => event.title || event.says.length);
    const latest = byId("latest");
    const isMore = from === this.recapFrom && events.length >= latest.children.length;
    if (!isMore) latest.replaceChildren();
    latest.append(
      ...events
        .slice(latest.children.length)
        .map((event) => box(`p.${seatClass(event)}`, told(event))),
    );
    latest.scrollTop = latest.scrollHeight;
    this.recapFrom = from;
  }

  // Long enough to read.
  pause(at) {
    const { says, title } = this.events[at];
    return says.length ? Math.min(500 + 9 * says.join("").length, 1700) : title ? 450 : 0;
  }
}

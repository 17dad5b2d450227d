// Cards on the table, the buttons under them, and the closer look that a tap gives.
import { box, byId, counted, make } from "./elements.js";

export class Cards {
  #drawn = new Map();
  #unplaced = new Set();

  constructor(data) {
    this.data = data;
  }

  // `take` is called with the action whose button is pressed.
  offer(actions, take) {
    this.#unplaced = new Set(actions);
    this.take = take;
  }

  get unplaced() {
    return [...this.#unplaced];
  }

  claim(belongs) {
    const actions = this.unplaced.filter(belongs);
    for (const action of actions) this.#unplaced.delete(action);
    return actions;
  }

  #key(name, seat) {
    return Object.hasOwn(this.data.faces, `${name}\n${seat}`) ? `${name}\n${seat}` : name;
  }

  printed(name, seat) {
    const key = this.#key(name, seat);
    return Object.hasOwn(this.data.cards, key) ? this.data.cards[key] : null;
  }

  face(name, seat) {
    const key = this.#key(name, seat);
    if (!this.printed(name, seat)) {
      return box(
        ".card.tone-none",
        box(".frame", box("header", box("b", name)), box(".art"), box("p.type", "Token")),
      );
    }
    if (!this.#drawn.has(key)) {
      const template = document.createElement("template");
      template.innerHTML = this.data.faces[key];
      // A board has too many cards for each to be an article.
      const article = template.content.firstElementChild;
      this.#drawn.set(key, make("div", { className: article.className }, ...article.childNodes));
    }
    return this.#drawn.get(key).cloneNode(true);
  }

  button(action, words = action.label) {
    const take = () => {
      byId("closer").close();
      this.take(action);
    };
    return make(
      `button.act.do-${action.kind}`,
      { onclick: take, ariaLabel: words === action.label ? null : `${words}: ${action.label}` },
      words,
    );
  }

  // `notes` are read out and shown in the closer look, and `marks` are drawn on the card.
  slot(name, seat, { zone, piece, notes = [], marks = [], looks = "", actions, adjust } = {}) {
    actions ??= this.claim((each) =>
      piece ? each.piece === piece : each.zone === zone && each.card === name && each.seat === seat,
    );
    const face = this.face(name, seat);
    adjust?.(face);
    face.ariaHidden = "true";
    const onclick = () => this.read(name, seat, notes, actions);
    const card = make(
      "button.mini",
      { onclick, ariaLabel: [name, ...notes].join(", ") },
      face,
      marks.length > 0 && box("span.marks", marks),
    );
    const slot = box(
      `.slot.${looks}.${actions.length ? "usable" : ""}`,
      card,
      actions.map((each) => this.button(each, each.short)),
    );
    slot.dataset.key = piece ?? `${zone} ${seat} ${name}`;
    return slot;
  }

  back(label, count) {
    return make(
      `.slot.${count === 0 ? "empty" : ""}`,
      {
        role: "img",
        ariaLabel: count === undefined ? label : `${label}: ${counted(count, "card")}`,
      },
      box(".mini.face-down", box("b", count)),
    );
  }

  // A pile that opens to show the cards of it that are known.
  pile(title, seat, names, { count = names.length, top = names.at(-1), hint = "" } = {}) {
    if (!names.length) return this.back(title, count);
    const onclick = () =>
      this.#open(
        title,
        hint && box("p.hint", hint),
        box(
          ".card-grid",
          names.map((name) => this.face(name, seat)),
        ),
      );
    const cover = top
      ? [this.face(top, seat), box("span.marks", box("span.mark", count))]
      : box("b", count);
    return box(
      ".slot",
      make(
        `button.mini.${top ? "" : "face-down"}`,
        { onclick, ariaLabel: `${title}: ${counted(count, "card")}` },
        cover,
      ),
    );
  }

  read(name, seat, notes, actions) {
    const key = this.#key(name, seat);
    const { text = "", plays_as: playsAs = "" } = this.printed(name, seat) ?? {};
    const unread = Object.hasOwn(this.data.not_simulated, key) ? this.data.not_simulated[key] : [];
    this.#open(
      name,
      box(
        ".reading",
        this.face(name, seat),
        box(
          "div",
          box(
            ".closer-actions",
            actions.map((each) => this.button(each)),
          ),
          notes.length > 0 && box("p", box("b", notes.join(" · "))),
          text.length > 95 && box("p", text),
          playsAs !== "" && box("p.notice", box("b", "Plays as"), ` ${playsAs}`),
          unread.map((words) =>
            box("p.notice.warning", `Not simulated, so it does nothing here: ${words}`),
          ),
        ),
      ),
    );
  }

  #open(title, ...contents) {
    byId("closer-title").textContent = title;
    byId("closer-body").replaceChildren(box("div", contents));
    byId("closer").showModal();
    byId("closer").scrollTop = 0;
  }
}

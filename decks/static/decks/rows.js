// The lists of cards. Whatever an answer changes, the row that was tapped stays under the finger.

const list = () => document.getElementById("deck-cards");
const rows = () => [...list().querySelectorAll("li[data-name]")];
// The first button removes the card from its zone, so its value tells one row from another.
const keyOf = (row) => row?.querySelector("button")?.value;
const rowLike = (row) => rows().find((each) => keyOf(each) === keyOf(row));
const titleOf = (group) => group.querySelector("h3")?.firstChild.textContent;
let tapped = null;

document.addEventListener(
  "click",
  ({ target, detail }) => {
    // A key presses a button with no detail, and needs nothing kept in its place.
    tapped = detail ? target.closest("#deck-cards li, #found li") : null;
  },
  true,
);

// The problems and notices above the list come and go.
export function keepingPlace(change) {
  const focused = document.activeElement.closest("#deck-cards li");
  const top = () => (tapped ?? (focused && list()))?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  if (top() !== before) scrollBy(0, top() - before);
}

export function replacingRows(swap) {
  const focused = document.activeElement;
  const place = rows().indexOf(focused.closest("li"));
  const old = list().contains(tapped) && {
    groups: [...list().children],
    height: tapped.getBoundingClientRect().height,
  };
  swap();
  if (old) tapped = rowLike(tapped) ?? leaveGap(old);
  if (place < 0) return;
  const { name } = focused.closest("li").dataset;
  const row = rows().find((each) => each.dataset.name === name) ?? rows()[place] ?? rows().at(-1);
  const controls = [...(row?.querySelectorAll("a, button") ?? [])];
  (controls.find((each) => each.value === focused.value) ?? row?.querySelector("button"))?.focus({
    preventScroll: true,
  });
}

// Or the next card would move up, and take a second tap.
function leaveGap({ groups, height }) {
  const gap = Object.assign(document.createElement("li"), { className: "gone hint" });
  const isMoved = rows().some((each) => each.dataset.name === tapped.dataset.name);
  gap.textContent = tapped.matches(".gone") ? tapped.textContent : isMoved ? "Moved" : "Removed";
  gap.style.height = `${height}px`;
  const old = tapped.closest("div");
  const group = [...list().children].find((each) => titleOf(each) === titleOf(old));
  if (group) {
    const others = [...old.querySelectorAll("li")].filter((li) => li === tapped || keyOf(li));
    const place = others.indexOf(tapped);
    group.querySelector("ul").insertBefore(gap, group.querySelectorAll("li")[place] ?? null);
  } else {
    old.querySelector("ul").replaceChildren(gap);
    old.querySelector("small").textContent = 0;
    list().insertBefore(old, list().children[groups.indexOf(old)] ?? null);
  }
  return gap;
}

export function showCopies() {
  const copies = new Map();
  for (const { dataset } of rows())
    copies.set(dataset.name, (copies.get(dataset.name) ?? 0) + Number(dataset.count));
  for (const row of document.querySelectorAll("#found li[data-name]")) {
    const [remove, add] = row.querySelectorAll("button");
    row.querySelector(".count").textContent = copies.get(row.dataset.name) ?? "";
    if (!copies.has(row.dataset.name) && remove === document.activeElement)
      add.focus({ preventScroll: true });
    remove.hidden = !copies.has(row.dataset.name);
  }
}

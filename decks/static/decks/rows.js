// The lists of cards. Whatever an answer changes, the row that was tapped stays under the finger.

const list = () => document.getElementById("deck-cards");
const rows = () => [...list().querySelectorAll("li[data-name]")];
// The first button removes the card from its zone, so its value tells one row from another.
const keyOf = (row) => row.querySelector("button")?.value;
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
  const groups = list().contains(tapped) ? [...list().querySelectorAll(":scope > div")] : [];
  const heights = new Map(rows().map((row) => [row, row.getBoundingClientRect().height]));
  swap();
  groups.forEach((group, index) => leaveGaps(group, index, heights));
  if (place < 0) return;
  const { name } = focused.closest("li").dataset;
  const row = rows().find((each) => each.dataset.name === name) ?? rows()[place] ?? rows().at(-1);
  const controls = [...(row?.querySelectorAll("a, button") ?? [])];
  (controls.find((each) => each.value === focused.value) ?? row?.querySelector("button"))?.focus({
    preventScroll: true,
  });
}

// While rows are being tapped, one that has gone keeps its room, or the next would move up.
function leaveGaps(old, index, heights) {
  const oldRows = [...old.querySelectorAll("li")];
  let group = [...list().children].find((each) => titleOf(each) === titleOf(old));
  if (!group) {
    group = list().insertBefore(old, list().children[index] ?? null);
    group.querySelector("ul").replaceChildren();
    group.querySelector("small").textContent = 0;
  }
  const ul = group.querySelector("ul");
  const kept = new Map(rows().map((row) => [keyOf(row), row]));
  oldRows.forEach((row, place) => {
    const now =
      kept.get(keyOf(row)) ?? ul.insertBefore(gapFor(row, heights), ul.children[place] ?? null);
    if (row === tapped) tapped = now;
  });
}

function gapFor(row, heights) {
  if (row.matches(".gone")) return row;
  const gap = Object.assign(document.createElement("li"), { className: "gone hint" });
  const isMoved = rows().some((each) => each.dataset.name === row.dataset.name);
  gap.textContent = isMoved ? "Moved" : "Removed";
  gap.style.height = `${heights.get(row)}px`;
  return gap;
}

// A count changes only with the site's answer, so each button shows how many of its taps wait.
export function showWaiting(edits) {
  for (const button of document.querySelectorAll("#deck-cards li button, #found li button")) {
    const taps = edits.filter((edit) => edit.value === button.value).length;
    if (taps) button.dataset.waiting = taps;
    else delete button.dataset.waiting;
  }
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

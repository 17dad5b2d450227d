// The editor by keyboard. Each key presses a button that is on the page.

const editor = document.querySelector(".editor");
const form = editor.querySelector("[role=search]");
const box = form.elements.q;
const found = document.getElementById("found");
const press = (within, verb) =>
  within?.querySelector(`button[value^="${verb}"]:not([hidden])`)?.click();
let shownFor = box.value;
let addWhenFound = false;

function addFirst() {
  press(found.querySelector("li[data-name]"), "add");
  box.select();
}

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  shownFor = detail.requestConfig.parameters.q;
  if (addWhenFound && shownFor === box.value) addFirst();
  addWhenFound &&= shownFor !== box.value;
});

// A phone's Enter only puts its keyboard away. Elsewhere it waits for what was typed to be found.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) return box.blur();
  if (!box.value.trim()) return;
  addWhenFound = shownFor !== box.value;
  if (!addWhenFound) addFirst();
});

function step(row, by) {
  const rows = [...row.closest("#found, #deck-cards").querySelectorAll("li:not(.gone)")];
  const next = rows[rows.indexOf(row) + by];
  (next ? next.querySelector("a, button") : by < 0 && found.contains(row) ? box : null)?.focus();
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (document.querySelector("dialog[open]") || event.altKey) return;
  const isTyping = target.matches("input:not([type=checkbox]), textarea, select");
  const row = target.closest("#found li, #deck-cards li");
  if (event.ctrlKey || event.metaKey) {
    const verb = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    if (!verb || (isTyping && target !== box)) return;
    press(document.getElementById("steps"), verb);
  } else if (key === "/" && !isTyping) {
    editor.dataset.tab = "add";
    box.focus();
    box.select();
  } else if (key === "ArrowDown" && target === box) {
    found.querySelector("a")?.focus();
  } else if (row && (key === "ArrowDown" || key === "ArrowUp")) {
    step(row, key === "ArrowDown" ? 1 : -1);
  } else if (row && (key === "+" || key === "=")) {
    press(row, "add");
  } else if (row && ["-", "Delete", "Backspace"].includes(key)) {
    press(row, "remove");
  } else {
    return;
  }
  event.preventDefault();
});

// The button that asked for a repair is replaced by it.
editor.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "repair" && document.activeElement === document.body)
    (target.querySelector("button") ?? target.querySelector("input")).focus({
      preventScroll: true,
    });
});

// Turns taps into edits, and shows the answers. The server alone knows the rules.
import "./keys.js";
import { Outbox } from "./outbox.js";

const byId = (id) => document.getElementById(id);
const editor = document.querySelector(".editor");
const search = editor.querySelector("[role=search]");
const REASONS = {
  offline: "the site cannot be reached. It keeps trying.",
  "signed-out": "you are signed out, or the deck was deleted.",
  stale: "the deck was changed somewhere else. This is how it is now.",
};
let leaveWhenSaved = false;
let retry;

const outbox = new Outbox(byId("edits"), {
  revision: () => Number(byId("steps").dataset.revision),
  show,
  tell,
});

// The fields come from the server, so after a reload or a 409 they lack the edits that wait.
const changesAField = () => outbox.waiting.some((edit) => edit.label.startsWith("Change "));
let fieldsAreBehind = changesAField();

function tell(problem) {
  const { waiting, sending } = outbox;
  if (problem?.kind === "stale") fieldsAreBehind = changesAField();
  if (fieldsAreBehind && !waiting.length && !sending) {
    fieldsAreBehind = false;
    outbox.refresh(true);
  }
  editor.ariaBusy = sending && waiting.length > 0;
  byId("saving").textContent = !waiting.length ? "Saved" : problem ? "Not saved" : "Saving…";
  byId("unsaved").hidden = !problem;
  clearTimeout(retry);
  if (!problem) {
    if (leaveWhenSaved && !waiting.length) location.assign(byId("edits").dataset.done);
    return;
  }
  leaveWhenSaved = false;
  byId("why-unsaved").textContent = `Not saved: ${REASONS[problem.kind] ?? problem.reason}`;
  byId("what-unsaved").textContent = waiting.length
    ? `Kept on this device: ${waiting.map((edit) => edit.label).join("; ")}.`
    : "";
  byId("sign-in").hidden = problem.kind !== "signed-out";
  byId("again").textContent = problem.kind === "stale" ? "Apply my edits" : "Try again";
  byId("again").hidden = byId("discard").hidden = !waiting.length;
  if (problem.kind === "offline") retry = setTimeout(() => outbox.send(), 4000);
  if (problem.kind === "refused") outbox.refresh(true);
}

function show(html) {
  const focused = document.activeElement;
  const rows = () => [...byId("deck-cards").querySelectorAll("li")];
  const top = byId("deck-cards").getBoundingClientRect().top;
  const place = rows().indexOf(focused.closest("li"));
  const wasInLegality = byId("legality").contains(focused);
  const folds = [...byId("details").querySelectorAll("details[open] > summary")].map(
    (each) => each.textContent,
  );
  const { sets } = byId("steps").dataset;
  const awaitsRepair = byId("legality").querySelector("#repair .htmx-request");
  htmx.swap(byId("edits"), html, { swapStyle: "none", settleDelay: 0 });
  for (const each of byId("details").querySelectorAll("summary"))
    each.parentElement.open ||= folds.includes(each.textContent);
  if (place >= 0) {
    // The problems above the list come and go; the row under the finger should not move.
    scrollBy(0, byId("deck-cards").getBoundingClientRect().top - top);
    const row =
      rows().find((each) => each.dataset.name === focused.closest("li").dataset.name) ??
      rows()[place] ??
      rows().at(-1);
    const controls = [...(row?.querySelectorAll("a, button") ?? [])];
    (controls.find((each) => each.value === focused.value) ?? controls.at(-1))?.focus({
      preventScroll: true,
    });
  } else if (!focused.isConnected) {
    (byId(focused.id) ?? (wasInLegality ? byId("legality") : null))?.focus({ preventScroll: true });
  }
  if (sets !== byId("steps").dataset.sets) htmx.trigger(search, "search-again");
  // Its answer would go to the panel that has just been replaced.
  if (awaitsRepair) byId("repair")?.querySelector("a").click();
  showCopies();
}

function showCopies() {
  const copies = new Map();
  for (const { dataset } of byId("deck-cards").querySelectorAll("li")) {
    copies.set(dataset.name, (copies.get(dataset.name) ?? 0) + Number(dataset.count));
  }
  for (const row of byId("found").querySelectorAll("li[data-name]")) {
    const [remove, add] = row.querySelectorAll("button");
    row.querySelector(".count").textContent = copies.get(row.dataset.name) ?? "";
    if (!copies.has(row.dataset.name) && remove === document.activeElement) add.focus();
    remove.hidden = !copies.has(row.dataset.name);
  }
}

byId("found").addEventListener("htmx:afterSettle", showCopies);

byId("edits").addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.ariaDisabled && !outbox.waiting.length) return;
  outbox.add(button.value, button.ariaLabel ?? button.textContent.trim());
});

byId("details").addEventListener("change", ({ target }) => {
  if (!target.name || target.closest("#legality") || !target.reportValidity()) return;
  const label = `Change ${target.labels[0].textContent.trim()}`;
  if (target.name === "sets") {
    outbox.add(`${target.checked ? "set" : "unset"}\t${target.value}`, label);
  } else {
    outbox.add(`${target.name}\t${target.value.replaceAll("\t", " ")}`, label);
  }
});
// Closing the tab, or turning to another app, saves the field that is being typed in.
function leaveField() {
  if (document.activeElement.matches("#details :is(textarea, [type=text])"))
    document.activeElement.blur();
}
// Enter in a field saves it, and does not leave.
byId("details").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input:not([type=checkbox])")) return;
  event.preventDefault();
  event.target.blur();
  event.target.focus();
});
byId("details").addEventListener("submit", (event) => {
  event.preventDefault();
  leaveWhenSaved = true;
  outbox.send();
});
byId("details").addEventListener("invalid", () => (editor.dataset.tab = "deck"), true);

byId("again").addEventListener("click", () => outbox.settle(true));
byId("discard").addEventListener("click", () => {
  outbox.problem = null;
  outbox.settle(false);
});
addEventListener("online", () => outbox.send());
document.addEventListener("visibilitychange", () =>
  document.hidden ? leaveField() : outbox.refresh(),
);
addEventListener("beforeunload", (event) => {
  leaveField();
  // Leaving to sign in is the way to save them.
  if (outbox.problem && outbox.waiting.length && outbox.problem.kind !== "signed-out")
    event.preventDefault();
});

for (const tab of editor.querySelectorAll("[data-show]")) {
  tab.addEventListener("click", () => {
    editor.dataset.tab = tab.dataset.show;
    scrollTo(0, 0);
  });
}

// A reload can overtake the edit that the old page sent as it left.
if (performance.getEntriesByType("navigation")[0]?.type === "reload") outbox.refresh();
else outbox.send();

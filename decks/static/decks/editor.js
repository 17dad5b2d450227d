// Turns taps into edits, and shows the answers. The server alone knows the rules.
import { Fields, labelOf } from "./fields.js";
import "./keys.js";
import { Outbox } from "./outbox.js";
import { keepingPlace, replacingRows, showCopies, showWaiting } from "./rows.js";

const byId = (id) => document.getElementById(id);
const saved = () => JSON.parse(byId("steps").dataset.saved);
const editor = document.querySelector(".editor");
const REASONS = {
  offline: "the site cannot be reached. It keeps trying.",
  busy: "the site cannot take it just now. It keeps trying.",
  "signed-out": "you are signed out, or the deck was deleted.",
  stale: "the deck was changed somewhere else. This is how it is now.",
};
let retry, whenSaved;
let lastTap = { x: 0, y: 0 };

const outbox = new Outbox(byId("edits"), {
  revision: () => Number(byId("steps").dataset.revision),
  show: (html) => keepingPlace(() => show(html)),
  tell: () => keepingPlace(tell),
});
const fields = new Fields(byId("details"), (value, label) => outbox.add(value, label));

function tell() {
  const { waiting, problem, refusals } = outbox;
  const reasons = [
    ...[...refusals].map(([label, refusal]) => `${label}: ${refusal}`),
    ...fields.invalid.map((field) => `${labelOf(field)}: ${field.validationMessage}`),
    ...(problem ? [REASONS[problem]] : []),
  ];
  let state = fields.edited.size ? "Not saved yet" : "Saved";
  if (waiting.length) state = "Saving…";
  if (reasons.length) state = "Not saved";
  fields.show(saved(), waiting);
  showWaiting(problem ? waiting : []);
  for (const verb of ["undo", "redo"]) byId(verb).ariaDisabled = nextStep(verb) ? null : true;
  editor.ariaBusy = state === "Saving…";
  byId("saving").textContent = state;
  byId("saving").classList.toggle("problem", reasons.length > 0);
  byId("unsaved").hidden = !problem && !refusals.size;
  byId("why-unsaved").textContent = `Not saved: ${reasons.join(" ")}`;
  byId("what-unsaved").textContent = problem
    ? `Kept on this device: ${waiting.map((edit) => edit.label).join("; ")}.`
    : "";
  byId("sign-in").hidden = problem !== "signed-out";
  byId("again").textContent = problem === "stale" ? "Apply my edits" : "Try again";
  byId("again").hidden = byId("discard").hidden = !problem;
  byId("dismiss").hidden = Boolean(problem);
  clearTimeout(retry);
  if (problem && problem !== "stale") retry = setTimeout(() => outbox.send(), 4000);
  if (state === "Saved") whenSaved?.();
  if (state !== "Saving…") whenSaved = null;
}

function leaveWhenSaved(leave) {
  outbox.refusals.clear();
  fields.commit();
  whenSaved = leave;
  outbox.send();
}

function show(html) {
  const focused = document.activeElement;
  const wasInLegality = byId("legality").contains(focused);
  const folds = [...byId("details").querySelectorAll("details[open] > summary")].map(
    (each) => each.textContent,
  );
  const sets = String(saved().sets);
  const awaitsRepair = byId("legality").querySelector("#repair .htmx-request");
  replacingRows(() => htmx.swap(byId("edits"), html, { swapStyle: "none", settleDelay: 0 }));
  for (const each of byId("details").querySelectorAll("summary"))
    each.parentElement.open ||= folds.includes(each.textContent);
  if (!focused.isConnected)
    (byId(focused.id) ?? (wasInLegality ? byId("legality") : null))?.focus({ preventScroll: true });
  if (sets !== String(saved().sets)) htmx.trigger("[role=search]", "search-again");
  // Its answer would go to the panel that has just been replaced.
  if (awaitsRepair) byId("repair")?.querySelector("a").click();
  showCopies();
}

// The key and label of the step that an Undo or a Redo means now, after the edits that wait.
function nextStep(wanted) {
  const { steps } = saved();
  const piles = { undo: new Map(steps.undo), redo: new Map(steps.redo) };
  for (const { id, value, label } of outbox.waiting) {
    const [verb, key] = value.split("\t");
    if (verb in piles) {
      const other = verb === "undo" ? piles.redo : piles.undo;
      if (piles[verb].has(key)) other.set(key, piles[verb].get(key));
      piles[verb].delete(key);
    } else if (verb !== "name" && verb !== "description") {
      piles.undo.set(id, `“${label}”`);
      piles.redo.clear();
    }
  }
  return [...piles[wanted]].at(-1);
}

byId("found").addEventListener("htmx:afterSettle", showCopies);

// The second tap of a double tap is not meant for whatever has taken the first one's place.
editor.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const meaning = button?.id || button?.value;
    const isUnderLastTap =
      event.detail > 1 && button?.contains(document.elementFromPoint(lastTap.x, lastTap.y));
    if (isUnderLastTap && meaning !== lastTap.meaning) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = { meaning, x: event.clientX, y: event.clientY };
    }
  },
  true,
);

byId("edits").addEventListener("submit", (event) => {
  event.preventDefault();
  const { id, value, ariaLabel, textContent } = event.submitter;
  fields.commit();
  if (id === "undo" || id === "redo") {
    const [key, label] = nextStep(id) ?? [];
    if (key) outbox.add(`${id}\t${key}`, `${id === "undo" ? "Undo" : "Redo"} ${label}`);
  } else if (id !== "apply-repair" || !outbox.waiting.some((edit) => edit.value === value)) {
    outbox.add(value, ariaLabel ?? textContent.trim());
  }
});

byId("details").addEventListener("input", () => keepingPlace(tell));
byId("details").addEventListener("submit", (event) => {
  event.preventDefault();
  leaveWhenSaved(() => location.assign(byId("edits").dataset.done));
});
byId("details").addEventListener("invalid", () => (editor.dataset.tab = "deck"), true);
byId("copying").addEventListener("submit", (event) => {
  fields.commit();
  if (!outbox.waiting.length) return;
  event.preventDefault();
  leaveWhenSaved(() => event.target.requestSubmit());
});

byId("again").addEventListener("click", () => outbox.retry());
byId("discard").addEventListener("click", () => outbox.discard());
byId("dismiss").addEventListener("click", () => {
  outbox.refusals.clear();
  keepingPlace(tell);
});
addEventListener("online", () => outbox.send());
// Closing the tab, or turning to another app, saves the field that is being typed in.
document.addEventListener("visibilitychange", () =>
  document.hidden ? fields.commit() : outbox.refresh(),
);
addEventListener("beforeunload", (event) => {
  fields.commit();
  // Leaving to sign in is the way to save them.
  if (outbox.problem && outbox.problem !== "signed-out") event.preventDefault();
});

for (const tab of editor.querySelectorAll("[data-show]")) {
  tab.addEventListener("click", () => {
    editor.dataset.tab = tab.dataset.show;
    scrollTo(0, 0);
  });
}

// By now whatever was typed before this script arrived has been announced.
// A reload can overtake the edit that the old page sent as it left.
addEventListener("DOMContentLoaded", () => {
  if (performance.getEntriesByType("navigation")[0]?.type === "reload") outbox.refresh();
  else outbox.send();
});

// Sends the editor's taps one at a time, in order. The server alone knows the rules.
const editor = document.querySelector(".editor");
const edits = document.getElementById("edits");
const details = document.getElementById("details");
const unsaved = document.getElementById("unsaved");
const waiting = [];
let sending = false;
let leaveWhenSaved = false;

async function send() {
  if (sending) return;
  sending = true;
  unsaved.hidden = true;
  editor.setAttribute("aria-busy", "true");
  while (waiting.length && (await sendFirst())) waiting.shift();
  editor.removeAttribute("aria-busy");
  sending = false;
  if (leaveWhenSaved && !waiting.length) setTimeout(() => details.requestSubmit());
}

// False when the edit should be kept and tried again.
async function sendFirst() {
  const body = new FormData(edits);
  body.set("edit", waiting[0]);
  // Signing in from another tab replaces the token that this page was given.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token) body.set("csrfmiddlewaretoken", token);
  let response, html;
  try {
    response = await fetch(edits.action, { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } });
    html = await response.text();
  } catch {
    warn("the site cannot be reached.", true);
    return false;
  }
  if (response.ok) {
    show(html);
    return true;
  }
  const reason = new DOMParser().parseFromString(html, "text/html").getElementById("reason");
  const refused = response.status === 400;
  warn(reason?.textContent ?? `the site answered ${response.status}.`, !refused);
  return refused;
}

function warn(reason, canRetry) {
  unsaved.firstElementChild.textContent = `Not saved: ${reason}`;
  unsaved.querySelector("button").hidden = !canRetry;
  unsaved.hidden = false;
  leaveWhenSaved = false;
}

function show(html) {
  const focused = document.activeElement;
  const cards = () => document.getElementById("deck-cards");
  const top = cards().getBoundingClientRect().top;
  const wasInDeck = cards().contains(focused);
  htmx.swap(edits, html, { swapStyle: "none" });
  if (wasInDeck) {
    // The problems above the list come and go; the row under the finger should not move.
    scrollBy(0, cards().getBoundingClientRect().top - top);
    const buttons = [...cards().querySelectorAll("button")];
    buttons.find((button) => button.value === focused.value)?.focus({ preventScroll: true });
  }
  const copies = new Map();
  for (const { dataset } of cards().querySelectorAll("li")) {
    copies.set(dataset.name, (copies.get(dataset.name) ?? 0) + Number(dataset.count));
  }
  for (const row of document.querySelectorAll("#found li[data-name]")) {
    row.querySelector(".count").textContent = copies.get(row.dataset.name) ?? "";
  }
}

edits.addEventListener("submit", (event) => {
  event.preventDefault();
  waiting.push(event.submitter.value);
  send();
});

details.addEventListener("submit", (event) => {
  if (!waiting.length) return;
  event.preventDefault();
  leaveWhenSaved = true;
  send();
});
details.elements.name.addEventListener("change", ({ target }) => {
  if (!target.value.trim()) return;
  waiting.push(`rename\t${target.value.replaceAll("\t", " ")}`);
  send();
});
document.getElementById("conditions")?.addEventListener("change", ({ target }) => {
  waiting.push(`${target.name}\t${target.value}`);
  send();
});
details.addEventListener("invalid", () => (editor.dataset.tab = "deck"), true);

unsaved.querySelector("button").addEventListener("click", send);

addEventListener("beforeunload", (event) => {
  // The edit that is already on its way outlives the page.
  if (waiting.length > (sending ? 1 : 0)) event.preventDefault();
});

for (const tab of editor.querySelectorAll("[data-show]")) {
  tab.addEventListener("click", () => {
    editor.dataset.tab = tab.dataset.show;
    scrollTo(0, 0);
  });
}

// Each edit is sent at once, and again until it arrives. Only edited fields go, so that an older
// tab undoes nothing.
import { post } from "./posting.js";

const RETRY = 3000;
const unsaved = new Set();
let sending = null;

async function sendEdits(form) {
  const sent = [...unsaved].filter((field) => field.form === form).map((e) => [e, e.value]);
  const body = new URLSearchParams(sent.map(([field, value]) => [field.name, value]));
  const { response, html } = await post(form.getAttribute("action"), body);
  if (!html || (!response.ok && response.status !== 404)) {
    sayUnsent(form, "Your last changes are not kept yet. Trying again…", "floating");
    return new Promise((resume) => setTimeout(resume, RETRY));
  }
  document.querySelector(".unsent")?.remove();
  for (const [field, value] of sent) if (field.value === value) unsaved.delete(field);
  if (!form.isConnected) return;
  if (!response.ok) return sayUnsent(form, reasonIn(html));
  htmx.swap(form, html, { swapStyle: "none" });
  htmx.trigger(document.body, "scanned");
}

async function sendAll() {
  for (const field of unsaved) {
    while (field.isConnected && unsaved.has(field)) await sendEdits(field.form);
    unsaved.delete(field);
  }
  sending = null;
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest(".scanned")) return;
  unsaved.add(target);
  sending ??= sendAll();
});

// A photo is accepted, and a deck saved, from what the site has kept. So its edits arrive first.
document.addEventListener("htmx:confirm", async (event) => {
  const { form, value } = event.target;
  if (!form?.matches(".scan") || value === "discard") return;
  event.preventDefault();
  if (!form.reportValidity()) return;
  form.inert = true;
  await sending;
  form.addEventListener("htmx:afterRequest", () => (form.inert = false), { once: true });
  event.detail.issueRequest(true);
});

document.addEventListener(
  "submit",
  async (event) => {
    if (event.target.id !== "save-deck") return;
    const isValid = [...document.querySelectorAll(".scan")].every((each) => each.reportValidity());
    if (!isValid || sending) event.preventDefault();
    if (!isValid || !sending) return;
    await sending;
    document.querySelector("#save-deck [name=save]").click();
  },
  true,
);

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some((field) => field.isConnected)) event.preventDefault();
});

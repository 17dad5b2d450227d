// What is typed into a form with `data-draft` outlives a reload, in this tab, until the site takes it.
const form = document.querySelector("form[data-draft]");
const key = `draft:${new URL(form.action).pathname}`;
const fields = [...form.elements].filter(
  (each) => each.name && !["hidden", "file", "submit"].includes(each.type),
);
const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const changed = {};

function store(name, value) {
  try {
    if (value) sessionStorage.setItem(name, value);
    else sessionStorage.removeItem(name);
  } catch {
    // Without storage, or room in it, there is no draft.
  }
}

function stored(name) {
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null;
  }
}

// A form that was sent has been taken if the site redirected from it.
const sent = stored("draft-sent");
if (sent && performance.getEntriesByType("navigation")[0]?.redirectCount) store(sent, null);
store("draft-sent", null);

Object.assign(changed, JSON.parse(stored(key)));
for (const field of fields.filter(
  (each) => each.id in changed && form.dataset.draft !== "refused",
)) {
  field[property(field)] = changed[field.id];
  if (changed[field.id]) field.closest("details")?.setAttribute("open", "");
}

form.addEventListener("input", ({ target }) => {
  if (!fields.includes(target)) return;
  changed[target.id] = target[property(target)];
  store(key, JSON.stringify(changed));
});
form.addEventListener("formdata", () => {
  // A form with `data-keep` is also read before it is known whether it can be sent.
  if (form.isCleared || !form.matches("[data-keep]")) store("draft-sent", key);
});
form.querySelector("[data-discard]")?.addEventListener("click", () => store(key, null));

// A button with `data-sort="x"` orders its table's rows by their `data-x`. A second tap reverses it.
document.addEventListener("click", ({ target: button }) => {
  const key = button.dataset.sort;
  const area = button.closest("[data-sortable]");
  if (!key || !area) return;
  const byName = key === "name";
  const ascending = button.dataset.order ? button.dataset.order === "descending" : byName;
  for (const other of area.querySelectorAll("[data-sort]")) {
    other.removeAttribute("aria-current");
    delete other.dataset.order;
  }
  button.setAttribute("aria-current", "true");
  button.dataset.order = ascending ? "ascending" : "descending";

  const body = area.querySelector("tbody");
  const compare = byName ? new Intl.Collator().compare : (one, other) => one - other;
  const rows = [...body.rows];
  const known = rows.filter((row) => row.dataset[key]);
  known.sort((one, other) => compare(one.dataset[key], other.dataset[key]) * (ascending ? 1 : -1));
  body.append(...known, ...rows.filter((row) => !row.dataset[key]));
});

// A field with `data-find` hides the rows whose names do not hold what is typed.
document.addEventListener("input", ({ target: field }) => {
  if (!field.matches("[data-find]")) return;
  const wanted = field.value.trim().toLowerCase();
  for (const row of field.closest("[data-sortable]").querySelector("tbody").rows)
    row.hidden = !row.dataset.name.toLowerCase().includes(wanted);
});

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

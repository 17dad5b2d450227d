// Loaded before the page is drawn, so that a chosen theme never flashes the other.
const root = document.documentElement;
root.classList.add("js");
try {
  root.dataset.theme = localStorage.getItem("theme") || "dark";
} catch {
  // Without storage the theme lasts for one page.
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "card-dialog") target.close();
  if (target.id !== "theme") return;
  root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light";
  try {
    localStorage.setItem("theme", root.dataset.theme);
  } catch {
    // As above.
  }
});

// A browser cannot point at a field that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-reading") target.closest("dialog").showModal();
});

// The clipboard's own interface is missing on a plain http address, such as a LAN's.
document.addEventListener("click", async ({ target }) => {
  const field = document.getElementById(target.dataset.copy);
  if (!field) return;
  field.select();
  await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).catch(() => document.execCommand("copy"));
  target.dataset.label ??= target.textContent;
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = target.dataset.label), 1500);
});

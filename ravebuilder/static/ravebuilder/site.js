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

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A browser cannot point at a field that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-reading") target.closest("dialog").showModal();
});

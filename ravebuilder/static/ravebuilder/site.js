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

// Fields can be used before the deferred scripts listen to them, so their events wait until then.
const earlyEvents = { input: new Set(), change: new Set() };
function holdBack(event) {
  event.stopImmediatePropagation();
  earlyEvents[event.type].add(event.target);
}
for (const type in earlyEvents) addEventListener(type, holdBack, true);
// On the window, which hears this after the document, where htmx starts.
addEventListener("DOMContentLoaded", () => {
  for (const [type, fields] of Object.entries(earlyEvents)) {
    removeEventListener(type, holdBack, true);
    for (const field of fields) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
});

// A browser cannot point at a field that is folded away.
document.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.setAttribute("open", ""),
  true,
);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-reading") target.closest("dialog").showModal();
});

// The clipboard's own interface is missing on a plain http address, such as a LAN's.
document.addEventListener("click", async ({ target }) => {
  const field = document.getElementById(target.dataset.copy);
  if (!field) return;
  field.select();
  await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).catch(() =>
    document.execCommand("copy"),
  );
  target.dataset.label ??= target.textContent;
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = target.dataset.label), 1500);
});

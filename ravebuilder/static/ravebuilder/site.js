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

function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
}

// A form with `data-keep` holds typed work: it is sent only if the site is there to take it.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-keep]") || form.isCleared || event.defaultPrevented) return;
  event.preventDefault();
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response?.ok) {
    if (csrfToken()) form.elements.csrfmiddlewaretoken.value = csrfToken();
    form.isCleared = true;
    form.requestSubmit(event.submitter);
    form.isCleared = false;
    return;
  }
  const notice = form.querySelector(".unsent") ?? form.appendChild(document.createElement("p"));
  Object.assign(notice, { className: "notice problem unsent", role: "alert" });
  notice.textContent = response?.status === 404
    ? "Not saved: you are signed out. Sign in from another tab, then try again here."
    : "Not saved: the site cannot be reached. What you typed is still here, so try again.";
  notice.scrollIntoView({ block: "nearest" });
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

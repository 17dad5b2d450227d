// What a page sends arrives once, and the page says when it has not arrived.
const UNREACHABLE = "the site cannot be reached.";
const PATIENCE = 10000; // after which a form may be sent again, as when its page was stopped
const OURS = "Answered-By"; // a header that a proxy's page or a Wi-Fi login page lacks
const sentAt = new Map();

// Signing in from another tab replaces the token that this page was given.
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
}

// What one of our error pages says.
function reasonIn(html) {
  return new DOMParser().parseFromString(html, "text/html").getElementById("reason")?.textContent;
}

function sayUnsent(within, text, place = "") {
  document.querySelector(".unsent")?.remove();
  const notice = document.createElement("p");
  Object.assign(notice, {
    className: `notice problem unsent ${place}`,
    role: "alert",
    textContent: text,
  });
  within.append(notice);
  return notice;
}

// Sends the values that the form held when it was tapped, whatever has been changed since.
function sendAsTapped(form, button, tapped) {
  function restore({ formData }) {
    for (const name of new Set(formData.keys())) formData.delete(name);
    for (const [name, value] of tapped) formData.append(name, value);
  }
  const { noValidate } = form;
  form.addEventListener("formdata", restore);
  Object.assign(form, { isCleared: true, noValidate: true });
  form.requestSubmit(button);
  Object.assign(form, { isCleared: false, noValidate });
  form.removeEventListener("formdata", restore);
}

// A form with `data-keep` holds typed work: it is sent only if the site is there to take it.
// It has `data-sending` from the tap until the next page comes or the site is found missing.
async function sendIfTaken(form, button) {
  const tapped = new FormData(form, button);
  form.toggleAttribute("data-sending", true);
  const options = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(location.href, options).catch(() => null);
  sentAt.delete(form);
  const status = response?.headers.has(OURS) && (response.redirected ? 404 : response.status);
  if (status === 200) return sendAsTapped(form, button, tapped);
  form.removeAttribute("data-sending");
  const reason =
    status === 404
      ? "this has been deleted, or you are signed out. If you can restore it or sign in from another tab, try again here."
      : `${UNREACHABLE} What you typed is still here, so try again.`;
  sayUnsent(form, `Not saved: ${reason}`).scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented || form.method !== "post") return;
  const isDoubleTap = Date.now() - sentAt.get(form) < PATIENCE;
  const question = !form.isCleared && button?.dataset.confirm;
  if (isDoubleTap || (question && !confirm(question))) return event.preventDefault();
  sentAt.set(form, Date.now());
  if (csrfToken()) form.elements.csrfmiddlewaretoken.value = csrfToken();
  if (!form.matches("[data-keep]") || form.isCleared) return;
  event.preventDefault();
  sendIfTaken(form, button);
});
// On a phone the reason for a refused form may be below the first screen.
addEventListener("DOMContentLoaded", () =>
  document.querySelector(".errorlist")?.scrollIntoView({ block: "center" }),
);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const form of sentAt.keys()) form.removeAttribute("data-sending");
  sentAt.clear();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && csrfToken()) detail.parameters.csrfmiddlewaretoken = csrfToken();
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.xhr.getResponseHeader(OURS))
    Object.assign(detail, { shouldSwap: false, isError: true });
});

// htmx changes nothing when a request fails, so a tap would seem to be ignored.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) document.querySelector(".unsent.floating")?.remove();
});
for (const name of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(name, ({ detail }) => {
    if (!detail.requestConfig.triggeringEvent) return;
    const text =
      reasonIn(detail.xhr.responseText) ??
      `That did not work: ${detail.xhr.getResponseHeader(OURS) ? `the site answered ${detail.xhr.status}.` : UNREACHABLE}`;
    const notice = sayUnsent(
      document.querySelector("dialog[open]") ?? document.querySelector("main"),
      text,
      "floating",
    );
    setTimeout(() => notice.remove(), 6000);
  });
}

// Only the site's own answer to a tap raises this. A card's count may be on a page several times.
document.addEventListener("counted", ({ detail: { card, copies } }) => {
  for (const shown of document.querySelectorAll(`[data-copies="${card}"]`)) {
    shown.textContent = copies;
    shown.closest(".owned")?.toggleAttribute("hidden", !copies);
  }
});

// A Wi-Fi login page is a 200 too. `sending.js` reports it as it does any failed request.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const isTap = detail.requestConfig.elt.closest("[data-counting]");
  if (isTap && !detail.xhr.getResponseHeader("HX-Trigger"))
    Object.assign(detail, { shouldSwap: false, isError: true });
});

// Only the site's own answer to a tap raises this. A card's count may be on a page several times.
document.addEventListener("counted", ({ detail: { card, copies } }) => {
  for (const shown of document.querySelectorAll(`[data-copies="${card}"]`)) {
    shown.textContent = copies;
    shown.closest(".owned")?.toggleAttribute("hidden", !copies);
  }
});

// By card. An id lasts until it is answered, so repeating a tap that seemed to fail counts it once.
const tapIds = new Map();

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const card = Number(detail.elt.closest("[data-counting]")?.dataset.counting);
  if (!card) return;
  if (!tapIds.has(card)) tapIds.set(card, Math.random().toString(36).slice(2));
  detail.parameters.send_id = tapIds.get(card);
});

// Only the site's own answer to a tap raises this. A card's count may be on a page several times.
document.addEventListener("counted", ({ detail: { card, copies } }) => {
  tapIds.delete(card);
  for (const shown of document.querySelectorAll(`[data-copies="${card}"]`)) {
    shown.textContent = copies;
    shown.closest(".owned")?.toggleAttribute("hidden", !copies);
  }
});

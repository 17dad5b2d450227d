// A picture shows on the card's face as soon as it is chosen, and stays there as the face is redrawn.
const picture = document.querySelector("#card-form [name=picture]");
let chosen = "";

function showPicture() {
  if (!chosen) return;
  const card = document.querySelector("#live-face .card");
  if (picture.form.elements.whole.checked) card.className = "card whole";
  const place = card.matches(".whole") ? card : card.querySelector(".art");
  place.replaceChildren(Object.assign(new Image(), { src: chosen, alt: "" }));
}

picture?.addEventListener("change", () => {
  URL.revokeObjectURL(chosen);
  chosen = picture.files[0] ? URL.createObjectURL(picture.files[0]) : "";
  showPicture();
});
document.addEventListener("htmx:oobAfterSwap", showPicture);

// A sentence that is taken as flavour moves to that field. The reading has tidied its spaces.
document.addEventListener("click", ({ target }) => {
  const sentence = target.dataset.flavour;
  if (!sentence) return;
  const { text, plays_as: playsAs, flavour } = target.form.elements;
  const words = sentence.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
  const asTyped = new RegExp(`^ *${words} *$\\n?|(?<!\\S)${words}(?!\\S) *`, "m");
  const holders = [text, playsAs].filter((field) => asTyped.test(field.value.normalize()));
  for (const field of holders) field.value = field.value.normalize().replace(asTyped, "").trim();
  if (holders.length) flavour.value = `${flavour.value.trim()}\n${sentence}`.trim();
  flavour.dispatchEvent(new Event("input", { bubbles: true }));
});

// A preview replaces its form, which would undo a choice made since it was asked for.
// That choice has asked for another preview, so this one is dropped.
let isPreviewStale = false;
document.addEventListener("change", () => (isPreviewStale = true), true);
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.target.id === "preview") isPreviewStale = false;
});
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "preview" && isPreviewStale) detail.shouldSwap = false;
});

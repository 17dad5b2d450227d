// A picture shows on the card's face as soon as it is chosen, and stays there as the face is redrawn.
const picture = document.querySelector("#card-form [name=picture]");
let chosen = "";

function showPicture() {
  const art = document.querySelector("#live-face .art");
  if (chosen && art) art.replaceChildren(Object.assign(new Image(), { src: chosen, alt: "" }));
}

picture?.addEventListener("change", () => {
  URL.revokeObjectURL(chosen);
  chosen = picture.files[0] ? URL.createObjectURL(picture.files[0]) : "";
  showPicture();
});
document.addEventListener("htmx:oobAfterSwap", showPicture);

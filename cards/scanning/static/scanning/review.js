const fieldOf = (card, key) => card.querySelector(`[name$="-${key}"]`);

// A blank field that its type of card does not use is put away.
function showFields(card) {
  const type = fieldOf(card, "type").value;
  const battles = ["Being", "Headliner", "Token", ""].includes(type);
  const isUsed = { cost: type !== "Venue", colour: type === "Venue" };
  for (const key of ["cost", "colour", "vibe", "stamina", "crew"]) {
    const input = fieldOf(card, key);
    const isWanted = (isUsed[key] ?? battles) || input.value || input === document.activeElement;
    input.closest(".field").hidden = !isWanted;
  }
}

// Icons are a matter of taps. They are written into the Cost, or into a Venue's Colour.
function iconsOf(card) {
  const isVenue = fieldOf(card, "type").value === "Venue";
  const input = fieldOf(card, isVenue ? "colour" : "cost");
  const parts = input.value.split(isVenue ? "/" : " ").filter(Boolean);
  const write = (changed) => {
    input.value = changed.join(isVenue ? "/" : " ");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return { isVenue, parts, write };
}

function showIcons(card) {
  const icons = card.querySelector(".icons");
  if (!icons) return;
  const { isVenue, parts, write } = iconsOf(card);
  icons.hidden = false;
  showFields(card);
  icons.querySelector("[data-says]").textContent = isVenue
    ? "Tap each colour that it makes."
    : "Tap a colour for each icon in its cost.";
  const colours = [...icons.querySelectorAll(".colours button")];
  const tapped = parts.flatMap((part, place) => {
    const button = colours.find((each) => each.dataset.colour === part)?.cloneNode(true);
    if (!button) return [];
    button.ariaLabel = `Take away ${part}`;
    button.replaceChildren(button.firstElementChild, "×");
    button.addEventListener("click", () => write(parts.filter((_, other) => other !== place)));
    return [button];
  });
  icons.querySelector(".tapped").replaceChildren(...tapped);
}

htmx.onLoad((part) => part.querySelectorAll(".scanned").forEach(showIcons));
document.querySelectorAll(".scanned").forEach(showIcons);

document.addEventListener("input", ({ target }) => {
  target.removeAttribute("data-doubtful");
  if (target.closest(".scanned")) showIcons(target.closest(".scanned"));
});

document.addEventListener("click", ({ target }) => {
  const colour = target.closest(".colours button");
  if (!colour) return;
  const { parts, write } = iconsOf(colour.closest(".scanned"));
  write([...parts, colour.dataset.colour]);
});

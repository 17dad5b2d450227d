// With a mouse, resting on a card's name shows its face. A tap or Enter opens it anywhere.
const peek = Object.assign(document.createElement("div"), {
  id: "peek",
  ariaHidden: "true",
  hidden: true,
});
document.body.append(peek);
let wanted, timer;

function hide() {
  clearTimeout(timer);
  wanted = null;
  peek.hidden = true;
}

async function showFace(link, x) {
  const response = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  const face =
    response?.ok &&
    new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".card");
  if (!face || wanted !== link || !link.isConnected) return;
  peek.replaceChildren(face);
  peek.hidden = false;
  const { offsetWidth: width, offsetHeight: height } = peek;
  const row = link.closest("li").getBoundingClientRect();
  peek.style.left = `${x > innerWidth / 2 ? Math.max(row.left - width - 12, 8) : Math.min(row.right + 12, innerWidth - width - 8)}px`;
  peek.style.top = `${Math.max(8, Math.min(row.top - height / 2, innerHeight - height - 8))}px`;
}

document.addEventListener("pointerover", ({ target, pointerType, clientX }) => {
  const link = pointerType === "mouse" ? target.closest("li a.name") : null;
  if (link === wanted) return;
  hide();
  wanted = link;
  if (link) timer = setTimeout(showFace, 250, link, clientX);
});
for (const name of ["pointerdown", "keydown", "scroll"])
  document.addEventListener(name, hide, true);

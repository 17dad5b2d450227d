// The cards to keep: a search narrows the ticks, and the summary names those that are ticked.
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

document.addEventListener("input", ({ target }) => {
  const locks = target.closest(".locks");
  if (!locks) return;
  const wanted = plain(locks.querySelector("[type=search]").value);
  for (const tick of locks.querySelectorAll("label"))
    tick.hidden = !plain(tick.textContent).includes(wanted);
  const names = [...locks.querySelectorAll(":checked")].map((tick) => tick.value);
  locks.querySelector("summary b").textContent = names.join("; ") || "none";
});

// Enter would start the study.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".locks [type=search]")) event.preventDefault();
});

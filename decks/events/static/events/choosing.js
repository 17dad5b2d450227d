// Shows the chosen format's fields, and names a limit before a long upload rather than after it.
const format = document.querySelector("select[name=format]");

function showFormat() {
  for (const fields of document.querySelectorAll("[data-format]")) {
    fields.hidden = fields.disabled = fields.dataset.format !== format.value;
  }
}
format?.addEventListener("change", showFormat);
addEventListener("pageshow", showFormat);
showFormat();

function tooMuch({ files, dataset }) {
  if (files.length > dataset.mostFiles) {
    return `At most ${dataset.mostFiles} lists are checked together, and these are ${files.length} files.`;
  }
  const largestFirst = [...files].sort((a, b) => b.size - a.size);
  if (largestFirst.reduce((sum, file) => sum + file.size, 0) <= dataset.mostBytes) return "";
  return `An event's lists are at most ${dataset.mostBytes / 2 ** 20} MB in all. The largest file is ${largestFirst[0].name}.`;
}

document.querySelector("[data-most-files]")?.addEventListener("change", ({ target }) => {
  target.setCustomValidity(tooMuch(target));
  target.reportValidity();
});

// Text that is folded away cannot be selected, which copying needs on a plain http address.
document.addEventListener(
  "click",
  ({ target }) => {
    if (!navigator.clipboard)
      document.getElementById(target.dataset.copy)?.closest("details")?.setAttribute("open", "");
  },
  true,
);

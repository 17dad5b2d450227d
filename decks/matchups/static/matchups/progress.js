// Only a study's own state replaces its progress. Anything else, such as a Wi-Fi login page, is
// reported, and the polling goes on.
const isPoll = ({ requestConfig }) => requestConfig.elt.id === "matchup";
const isState = (xhr) => xhr.status === 200 && /^\s*<div\s+id="matchup"/.test(xhr.responseText);

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (isPoll(detail)) detail.shouldSwap = isState(detail.xhr);
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!isPoll(detail)) return;
  const isGone = detail.xhr.status === 404;
  document.getElementById("gone").hidden = !isGone;
  document.getElementById("unreachable").hidden = isGone || isState(detail.xhr);
});

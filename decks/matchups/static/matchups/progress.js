// A poll that fails is reported, and the polling goes on.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!["matchup", "second-opinion"].includes(detail.requestConfig.elt.id)) return;
  const isGone = detail.xhr.status === 404;
  document.getElementById("gone").hidden = !isGone;
  document.getElementById("unreachable").hidden = isGone || Boolean(detail.successful);
});

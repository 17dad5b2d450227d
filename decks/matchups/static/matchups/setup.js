// What is typed in a study's form goes into the page's address, from which the site fills the form
// in. So it outlasts a change of deck, a change of kind and a reload.
function remember(form, names) {
  const typed = new URLSearchParams(location.search);
  const values = new FormData(form);
  for (const name of ["deck", ...names]) {
    typed.delete(name);
    // An empty value tells "nothing is ticked" from "never touched".
    for (const value of values.has(name) ? values.getAll(name) : [""]) typed.append(name, value);
  }
  for (const name of ["csrfmiddlewaretoken", "version", "page"]) typed.delete(name);
  history.replaceState(null, "", `?${typed}`);
  for (const link of document.querySelectorAll("[data-kind]")) link.search = typed;
}

// Captured, so that the address is ready before htmx asks for it.
for (const type of ["input", "change"]) {
  document.addEventListener(
    type,
    ({ target }) =>
      target.name && target.closest("#study-form") && remember(target.form, [target.name]),
    true,
  );
}

const refused = document.querySelector("#study-form[data-refused] form");
if (refused) remember(refused, new FormData(refused).keys());

// The deck's name and settings. An answer never replaces a field, nor what is being typed in one.

export class Fields {
  constructor(form, save) {
    this.form = form;
    this.save = save;
    this.edited = new Set(); // those with a value that is not an edit yet
    form.addEventListener("input", ({ target }) => target.form === form && this.edited.add(target));
    form.addEventListener("change", ({ target }) => {
      if (target.form !== form || !target.name) return;
      this.edited.add(target);
      if (target.reportValidity()) this.commit();
    });
    // There is no change event for text that was typed and then put back.
    form.addEventListener("focusout", () => this.commit());
    // Enter in a field saves it, and does not leave.
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches("input:not([type=checkbox])")) return;
      event.preventDefault();
      if (event.target.reportValidity()) this.commit();
    });
  }

  get invalid() {
    return [...this.edited].filter((field) => !field.validity.valid);
  }

  commit() {
    for (const field of this.edited) {
      if (!field.validity.valid) continue;
      const words =
        field.name === "sets"
          ? [field.checked ? "set" : "unset", field.value]
          : [field.name, field.value.replaceAll("\t", " ")];
      this.edited.delete(field);
      this.save(words.join("\t"), `Change ${labelOf(field)}`);
    }
  }

  // What is saved, as the edits that wait will leave it.
  show(saved, waiting) {
    const values = new Map(Object.entries(saved.fields));
    const sets = new Set(saved.sets);
    for (const [verb, value] of waiting.map((edit) => edit.value.split("\t"))) {
      if (verb === "set") sets.add(value);
      else if (verb === "unset") sets.delete(value);
      else if (values.has(verb)) values.set(verb, value);
    }
    for (const field of this.form.elements) {
      if (this.edited.has(field)) continue;
      const value = values.get(field.name) ?? field.value;
      if (field.name === "sets") field.checked = sets.has(field.value);
      else if (field.value !== value) field.value = value;
    }
  }
}

export const labelOf = (field) => field.labels[0].textContent.trim();

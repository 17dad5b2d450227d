// The edits that the server has not confirmed. They are sent one at a time, in order, and are
// kept in the browser until then, so that they outlive a reload or a trip to the sign-in page.

const ANSWERS = { 403: "signed-out", 404: "signed-out" };

export class Outbox {
  // `page` has revision(), show(html), and tell() for when anything here has changed.
  constructor(form, page) {
    this.form = form;
    this.page = page;
    this.prefix = `edit ${new URL(form.action).pathname} `;
    this.waiting =
      attempt(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(this.prefix))
          .sort()
          .map((key) => JSON.parse(localStorage.getItem(key))),
      ) ?? [];
    this.revision = this.waiting[0]?.revision ?? page.revision();
    this.sending = false;
    this.problem = null; // why the edits wait
    this.refusals = new Map(); // by the edit's label, until dismissed or tried again
    this.made = 0;
    // Another tab, opened meanwhile, has sent or discarded an edit that was made here.
    addEventListener("storage", ({ key, newValue }) => {
      const edit = newValue === null && this.waiting.find(({ id }) => this.prefix + id === key);
      if (!edit) return;
      this.forget(edit);
      if (!this.waiting.length) this.discard();
    });
  }

  add(value, label) {
    const id = [
      Date.now(),
      String(this.made++).padStart(5, "0"),
      Math.random().toString(36).slice(2),
    ].join("-");
    this.waiting.push({ id, value, label });
    this.refusals.delete(label);
    this.keep();
    return this.send();
  }

  keep() {
    for (const edit of this.waiting) {
      attempt(() =>
        localStorage.setItem(
          this.prefix + edit.id,
          JSON.stringify({ ...edit, revision: this.revision }),
        ),
      );
    }
  }

  forget(edit) {
    this.waiting = this.waiting.filter((each) => each !== edit);
    attempt(() => localStorage.removeItem(this.prefix + edit.id));
  }

  // If the deck was changed elsewhere, this applies the edits to it as it is now shown.
  retry() {
    if (this.problem === "stale") {
      Object.assign(this, { revision: this.page.revision(), problem: null });
      this.keep();
    }
    return this.send();
  }

  discard() {
    for (const edit of this.waiting) this.forget(edit);
    Object.assign(this, { revision: this.page.revision(), problem: null });
    this.refusals.clear();
    this.page.tell();
    // One of them may have arrived, and only its answer been lost.
    return this.refresh();
  }

  async send() {
    this.page.tell();
    if (this.sending || this.problem === "stale") return;
    this.sending = true;
    while (this.waiting.length) {
      const problem = await this.deliver(this.waiting[0]);
      this.problem = this.waiting.length ? problem : null;
      if (problem) break;
      this.page.tell();
    }
    this.sending = false;
    this.page.tell();
  }

  // Returns why the edit has to wait, if it does.
  async deliver(edit) {
    const body = new FormData(this.form);
    body.set("edit", edit.value);
    body.set("id", edit.id);
    body.set("revision", this.revision);
    const token = csrfToken();
    if (token) body.set("csrfmiddlewaretoken", token);
    const headers = { "HX-Request": "true" };
    const answer = await ask(this.form.action, { method: "POST", body, headers, keepalive: true });
    if (!answer) return "offline";
    if (answer.status === 403) {
      await ask(this.form.dataset.state); // which renews an expired CSRF cookie
      if (csrfToken() !== token) return this.deliver(edit);
    }
    if (answer.saved?.edit !== edit.id) return ANSWERS[answer.status] ?? "busy";
    this.page.show(answer.html);
    if (answer.status === 409) return "stale";
    if (answer.saved.refusal) this.refusals.set(edit.label, answer.saved.refusal);
    this.revision = this.page.revision();
    this.forget(edit);
    this.keep();
    return null;
  }

  // Catch up with another tab before anything is tapped here.
  async refresh() {
    if (this.waiting.length) return this.send();
    const made = this.made;
    const answer = await ask(`${this.form.dataset.state}?revision=${this.revision}`);
    if (!answer?.saved || this.made !== made) return;
    this.page.show(answer.html);
    this.revision = this.page.revision();
    this.page.tell();
  }
}

// Null unless the site itself answers.
async function ask(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(15000) });
    if (!response.headers.has(OURS)) return null;
    const html = await response.text();
    const steps = new DOMParser().parseFromString(html, "text/html").getElementById("steps");
    const status = response.redirected ? 403 : response.status;
    return { status, html, saved: steps && JSON.parse(steps.dataset.saved) };
  } catch {
    return null;
  }
}

// Without storage, edits last as long as the page.
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

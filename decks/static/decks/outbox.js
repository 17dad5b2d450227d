// The edits that the server has not confirmed. They are sent one at a time, in order, and are
// kept in the browser until then, so that they outlive a reload or a trip to the sign-in page.

export class Outbox {
  // `page` has revision(), show(html), and tell(problem), where a problem is null or has a kind.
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
    this.isStale = false;
    this.made = 0;
  }

  add(value, label) {
    const id = [
      Date.now(),
      String(this.made++).padStart(5, "0"),
      Math.random().toString(36).slice(2),
    ].join("-");
    this.waiting.push({ id, value, label });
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

  forget(count) {
    for (const edit of this.waiting.splice(0, count))
      attempt(() => localStorage.removeItem(this.prefix + edit.id));
  }

  // Apply the waiting edits to the deck as it is now shown, or drop them.
  settle(keep) {
    if (!keep) this.forget(this.waiting.length);
    if (this.isStale || !keep) this.revision = this.page.revision();
    this.isStale = false;
    return this.send();
  }

  async send() {
    if (this.isStale) return this.page.tell({ kind: "stale" });
    if (this.sending) return;
    this.sending = true;
    this.page.tell(this.problem?.kind === "refused" ? null : this.problem);
    this.problem = null;
    while (this.waiting.length && (await this.sendFirst())) {
      this.forget(1);
      this.keep();
    }
    this.sending = false;
    this.page.tell(this.problem);
  }

  // False when the edit has to wait.
  async sendFirst() {
    const body = new FormData(this.form);
    body.set("edit", this.waiting[0].value);
    body.set("id", this.waiting[0].id);
    body.set("revision", this.revision);
    if (csrfToken()) body.set("csrfmiddlewaretoken", csrfToken());
    let response, html;
    try {
      const options = { method: "POST", body, keepalive: true, signal: AbortSignal.timeout(15000) };
      response = await fetch(this.form.action, { ...options, headers: { "HX-Request": "true" } });
      html = await response.text();
    } catch {
      this.problem = { kind: "offline" };
      return false;
    }
    if (response.ok || response.status === 409) this.page.show(html);
    if (response.ok) {
      this.revision = this.page.revision();
      return true;
    }
    const kind =
      { 400: "refused", 403: "signed-out", 404: "signed-out", 409: "stale" }[response.status] ??
      "offline";
    const reason = new DOMParser()
      .parseFromString(html, "text/html")
      .getElementById("reason")?.textContent;
    this.problem = { kind, reason };
    this.isStale = kind === "stale";
    return kind === "refused";
  }

  // Catch up with another tab before anything is tapped here, or put a refused field back.
  async refresh(always = false) {
    if (this.waiting.length) return this.send();
    const made = this.made;
    try {
      const response = await fetch(
        `${this.form.dataset.state}?revision=${always ? "" : this.revision}`,
      );
      const html = await response.text();
      if (response.status !== 200 || this.made !== made) return;
      this.page.show(html);
      this.revision = this.page.revision();
    } catch {
      // The next edit says what is wrong.
    }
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

// The site's answer to a form's fields. Its `html` is blank if the site was not reached.
export async function post(url, body) {
  body.append("csrfmiddlewaretoken", csrfToken());
  const options = { method: "POST", body, headers: { "HX-Request": "true" } };
  const response = await fetch(url, options).catch(() => null);
  const html = response?.headers.has(OURS) ? await response.text().catch(() => "") : "";
  return { response, html };
}

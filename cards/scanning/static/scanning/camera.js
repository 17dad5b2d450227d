// Photos are sent one after another, so the next can be taken at once. One that fails is kept.
import { post } from "./posting.js";

const camera = document.getElementById("camera");
const MOST_BYTES = 10 * 1024 * 1024;
const waiting = [];

// A 50-megapixel photo is over the limit, and has far more detail than reading needs.
async function small(file) {
  if (file.size <= MOST_BYTES) return file;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file;
  const scale = Math.min(1, 4096 / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

async function send(file) {
  const body = new FormData();
  body.append("photo", await small(file), file.name);
  const { response, html } = await post(location.href, body);
  if (html && response.ok) return htmx.swap("#scans", html, { swapStyle: "beforeend" });
  sayNotSent(file, reasonIn(html) ?? UNREACHABLE);
}

function sayNotSent(file, reason) {
  const notice = Object.assign(document.createElement("p"), {
    className: "notice problem unsent-photo",
    role: "alert",
    textContent: `${file.name} was not sent: ${reason} `,
  });
  for (const [textContent, files] of [
    ["Send again", [file]],
    ["Leave it", []],
  ]) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.addEventListener("click", () => {
      notice.remove();
      add(files);
    });
    notice.append(button, " ");
  }
  camera.after(notice);
}

function showProgress() {
  const text = `Sending ${waiting.length} ${waiting.length === 1 ? "photo" : "photos"}…`;
  document.getElementById("sending").textContent = waiting.length ? text : "";
}

async function add(files) {
  const isSending = waiting.length > 0;
  waiting.push(...files);
  showProgress();
  while (!isSending && waiting.length) {
    await send(waiting[0]);
    waiting.shift();
    showProgress();
  }
}

camera?.addEventListener("change", ({ target }) => {
  add([...target.files]);
  target.value = "";
});
addEventListener("beforeunload", (event) => {
  if (waiting.length || document.querySelector(".unsent-photo")) event.preventDefault();
});

// Stepping, playing and scrubbing through a finished game.
import { byId } from "./elements.js";
import { Table } from "./table.js";

const table = new Table(jump);
const scrub = Object.assign(byId("scrub"), { max: table.last });
let timer = null;

function show(at) {
  table.show(Math.max(0, Math.min(at, table.last)));
  table.recap(isSilent(table.at) ? table.at - 1 : table.at);
  scrub.value = table.at;
  scrub.ariaValueText = `${table.at + 1} of ${table.last + 1}`;
}

const isSilent = (at) => table.pause(at) === 0;

function stop() {
  clearTimeout(timer);
  timer = null;
  byId("run").textContent = "Play";
}

function jump(at) {
  stop();
  show(at);
  history.replaceState(null, "", `#${table.at}`);
}

function run() {
  show(table.at === table.last ? 0 : table.at + 1);
  if (table.at === table.last) return jump(table.at);
  byId("run").textContent = "Pause";
  timer = setTimeout(run, 1.3 * table.pause(table.at) * byId("speed").value);
}

function seek(way, wanted) {
  let at = table.at + way;
  while (at > 0 && at < table.last && !wanted(at)) at += way;
  jump(at);
}

const controls = {
  earlier: () => seek(-1, (at) => table.events[at].title),
  back: () => seek(-1, (at) => !isSilent(at)),
  run: () => (timer === null ? run() : jump(table.at)),
  step: () => seek(1, (at) => !isSilent(at)),
  later: () => seek(1, (at) => table.events[at].title),
};
for (const [id, control] of Object.entries(controls)) byId(id).onclick = control;
scrub.oninput = () => {
  stop();
  show(Number(scrub.value));
};
scrub.onchange = () => jump(table.at);

document.addEventListener("keydown", (event) => {
  if (
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    event.target.closest("input, select, dialog")
  )
    return;
  const keys = event.shiftKey
    ? { ArrowLeft: "earlier", ArrowRight: "later" }
    : { ArrowLeft: "back", ArrowRight: "step", k: "run" };
  if (!keys[event.key]) return;
  event.preventDefault();
  controls[keys[event.key]]();
});

show(Number.parseInt(location.hash.slice(1), 10) || 0);
(byId("to-watch") ?? byId("table")).scrollIntoView();

// The bar under the board that moves through time.

import { h } from "./dom.js";

function offerOptions(select, names, chosen) {
  if (select.length !== names.length) select.replaceChildren(...names.map((name) => h("option", {}, name)));
  select.selectedIndex = chosen;
}

export function timeBar(table, fillScreen) {
  const press = (type, text, title) => h(`button.hg-${type}`, { title, onclick: () => table.send(type) }, text);
  const [undo, redo, step, round, auto] = [
    press("undo", "Undo", "Back to your last decision (U)"),
    press("redo", "Redo", "On to your next decision (R)"),
    press("step", "Step", "One move on (full stop)"),
    press("round", "Round", "On to the next round, or to your decision"),
    press("auto", "Play", "Let the bots move, or the replay run"),
  ];
  let time = null;
  let [sought, seeking] = [null, false]; // A drag sends its latest place each time that the kernel has answered.
  function seek(place) {
    [sought, seeking] = seeking ? [place, true] : [null, true];
    if (sought === null) table.send("scrub", place);
  }
  const speed = h("select", { "aria-label": "Speed", onchange: () => table.send("speed", time.speeds[speed.value]) });
  const slider = h("input", { type: "range", min: 0, "aria-label": "Move", oninput: () => seek(slider.valueAsNumber) });
  const box = h("input", { type: "number", min: 0, "aria-label": "Move number", onchange: () => seek(Math.round(Number(box.value))) });
  const line = h("select", { "aria-label": "Line of play", onchange: () => table.send("line", line.selectedIndex) });
  const overlay = h("input", { type: "checkbox", onchange: () => table.look("overlay", overlay.checked) });
  const lines = h("span.hg-line", {}, line, h("label.hg-overlay", { title: "Overlay the other lines on the plots" }, overlay, "Overlay"));
  const element = h("div.hg-time", {}, undo, redo, step, round, auto, h("span.hg-speed", {}, speed),
    h("span.hg-timeline", {}, slider, box), lines, h("button.hg-full", { onclick: fillScreen, title: "For a projector (F)" }, "Full screen"));

  function draw(scene) {
    element.hidden = !(time = scene.time);
    if (!time) return;
    undo.disabled = !time.can_undo;
    redo.disabled = !scene.past;
    step.disabled = round.disabled = auto.disabled = !time.can_advance;
    round.textContent = scene.round_name;
    auto.textContent = scene.tick === null ? "Play" : "Pause";
    offerOptions(speed, Object.keys(time.speeds), Object.values(time.speeds).indexOf(time.speed));
    offerOptions(line, time.lines, time.line);
    lines.hidden = time.lines.length < 2;
    overlay.checked = time.overlay;
    slider.max = box.max = time.last;
    seeking = false;
    if (sought === null) slider.value = box.value = scene.step;
    else seek(sought);
  }

  return { element, draw };
}

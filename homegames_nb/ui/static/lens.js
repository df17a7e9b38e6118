// The lens beside the board. It is asked for once the board is painted, so a burst of moves draws it once.

import { h, markup } from "./dom.js";
import { drawGraph } from "./graph.js";
import { plotter } from "./plotting.js";

const LOOK_MS = 120;
const SMALL = { margin: { l: 6, r: 6, t: 6, b: 6 }, title: null, legend: { font: { size: 11 }, tracegroupgap: 0 } };
const KEY_ON_TOP = { legend: { ...SMALL.legend, orientation: "h", y: 1, yanchor: "bottom" } };

function numberText(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: Math.abs(value) < 1000 ? 4 : 9 });
}

function formulaParts({ algebra, value, unit, note, sliders, moved }, table) {
  const equation = markup("div.hg-algebra", `<math displaystyle="true">${algebra}</math>`);
  Object.assign(equation, { tabIndex: 0, role: "group", title: note });
  const reset = moved && h("button.hg-link", { onclick: () => table.look("slide", {}) }, "Back to this position");
  const rows = sliders.map(({ name, meaning, value: now, low, high, step }) => {
    const shown = h("b", {}, numberText(now));
    const slider = h("input", { type: "range", name, min: low, max: high, step, value: now,
      oninput: () => { shown.textContent = numberText(slider.valueAsNumber); },
      onchange: () => table.look("slide", { [name]: slider.valueAsNumber }) });
    return h("label.hg-slider", { title: meaning }, h("span", {}, h("i", {}, name), meaning && `, ${meaning}`), slider, shown);
  });
  return [h("div.hg-equation", {}, equation, h("span.hg-result", {}, "= ", h("b", {}, value), ` ${unit}`)), rows, reset, note && h("p.hg-hint", {}, note)];
}

function reviewParts({ rows, method, complete }, table) {
  return [
    !complete && h("button.hg-link.hg-cancel", { onclick: () => table.look("cancel") }, "Cancel"),
    rows.map(({ step, when, did, better, loss }) => h("div.hg-regret", {},
      h("div.hg-heading", {}, h("span", {}, h("b", {}, when), ` lost ${loss}`),
        h("button.hg-link.hg-try-again", { onclick: () => table.send("scrub", step) }, "Try it again from here")),
      h("p", { title: did }, h("span.hg-hint", {}, "Played: "), did),
      h("p", { title: better }, h("span.hg-hint", {}, "Better: "), better))),
    h("p.hg-hint", {}, method),
  ];
}

// Its controls stay as they are while the answer grows, so that an open menu is not closed.
function whatIfForm(table) {
  const change = h("select.hg-change", { "aria-label": "What changes" });
  const run = h("button.hg-primary.hg-forecast", { onclick: () => { table.enlarge("answer"); table.send("forecast", change.value); } }, "Play it out");
  const cancel = h("button.hg-link.hg-stop", { onclick: () => table.look("cancel") }, "Cancel");
  const element = h("div.hg-what-if", { hidden: true }, "What if", change, run, cancel);
  function show(asked) {
    element.hidden = !asked;
    if (!asked || change.dataset.names === (change.dataset.names = asked.changes.join())) return;
    change.replaceChildren(h("option", { value: "" }, "nothing changes"), ...asked.changes.map((words) => h("option", {}, words)));
    change.value = asked.change;
  }
  return { element, show };
}

// `loadPlotly()` promises the library.
export function mountLens(side, table, loadPlotly) {
  const tabs = h("span.hg-lens-tabs");
  const choice = h("select.hg-chart", { "aria-label": "What the lens shows", onchange: () => table.look("lens", { tab: lens.tab, name: choice.value }) });
  const code = h("input.hg-code-line", { readOnly: true, hidden: true, "aria-label": "The same in Python", onfocus: () => code.select() });
  const showCode = () => {
    if (code.toggleAttribute("hidden")) return;
    code.focus({ preventScroll: true });
    navigator.clipboard?.writeText(code.value).catch(() => null);
  };
  const python = h("button.hg-link.hg-python", { onclick: showCode, title: "Copy the line that gives this in a cell" }, "Python");
  const larger = h("button.hg-link.hg-larger", { onclick: () => table.enlarge(side.dataset.large === "lens" ? "" : "lens"), title: "Give the lens the whole column, or take it back", "aria-label": "Larger or smaller" }, "⤢");
  const [title, drawing] = [h("p.hg-lens-title"), h("div.hg-drawing")];
  const words = h("div.hg-lens-words", { tabIndex: 0, role: "group", "aria-label": "The lens" });
  const frame = h("div.hg-plot-frame");
  const plot = plotter(frame, loadPlotly, (step) => table.send("scrub", step), { fitted: true });
  const whatIf = whatIfForm(table);
  const element = h("div.hg-lens", {}, h("div.hg-lens-head", {}, tabs, choice, python, larger), code, whatIf.element, title, h("div.hg-lens-body", {}, words, frame, drawing));
  side.append(element);

  /** @type {any} */
  let lens = {};
  let [viewer, timer, fed] = [undefined, null, null];
  table.explainDecision = (name) => {
    table.look("lens", { name });
    if (fed?.why === name) table.look("slide", fed.values);
  };
  // An amount that the pointer is only `passing` over moves a formula that is on show, and is not kept for Why?.
  table.amountChanged = ({ why, feeds }, amount, { passing = false } = {}) => {
    if (typeof amount !== "number" || (passing && lens.name !== why)) return;
    const values = { [feeds]: amount };
    fed = { why, values, step: table.step() };
    if (lens.name === why) soon(() => table.look("slide", values));
  };

  function soon(action) {
    clearTimeout(timer);
    timer = setTimeout(action, LOOK_MS);
  }

  function drawPicture() {
    side.closest(".hg-game").querySelectorAll(".hg-board .hg-pointed").forEach((place) => place.classList.remove("hg-pointed"));
    if (lens.graph) drawGraph(drawing, lens.graph, table);
    else drawing.replaceChildren();
  }
  const resized = new ResizeObserver(() => lens.graph && drawPicture());
  resized.observe(drawing);

  function drawHead() {
    element.hidden = !lens.tabs.length;
    if (tabs.children.length !== lens.tabs.length) {
      tabs.replaceChildren(...lens.tabs.map((tab) => h("button", { onclick: () => table.look("lens", { tab }) }, tab)));
    }
    for (const tab of tabs.children) tab.setAttribute("aria-pressed", tab.textContent === lens.tab);
    const names = lens.names ?? [];
    if (choice.dataset.names !== (choice.dataset.names = JSON.stringify(names))) {
      choice.replaceChildren(...names.map(([value, text]) => h("option", { value }, text)));
    }
    [choice.value, choice.hidden] = [lens.name, names.length < 2];
  }

  // What it held may be for the last person's eyes alone, so it is emptied as soon as the viewer changes.
  function draw(next) {
    const reviewBegins = next.review && !lens.review;
    lens = next.tabs && next.viewer === viewer ? next : { tabs: lens.tabs ?? [], tab: lens.tab, names: lens.names, name: lens.name };
    drawHead();
    whatIf.show(lens.what_if);
    code.value = lens.code ?? "";
    const plotted = lens.formula || lens.what_if ? "" : lens.figure?.layout.title.text ?? "";
    title.textContent = title.title = lens.title ?? markup("textarea", plotted).value;
    title.hidden = Boolean(lens.what_if) || (title.textContent === lens.name && !choice.hidden);
    const [slid, scrolled] = [words.querySelector(":focus")?.name, words.scrollTop];
    const parts = lens.formula ? formulaParts(lens.formula, table) : lens.review ? reviewParts(lens.review, table) : [lens.fault, lens.what_if?.words];
    words.replaceChildren(...h("div", {}, parts).childNodes);
    words.scrollTop = scrolled;
    if (slid) words.querySelector(`[name="${CSS.escape(slid)}"]`)?.focus({ preventScroll: true });
    [words.hidden, frame.hidden, drawing.hidden] = [!words.firstChild, !lens.figure, !lens.graph];
    plot.show(lens.figure && { data: lens.figure.data, layout: { ...lens.figure.layout, ...SMALL, ...(lens.what_if && KEY_ON_TOP) } });
    drawPicture();
    if (reviewBegins) table.enlarge("answer");
    Object.assign(element.dataset, { serial: lens.serial ?? "", tab: lens.tab ?? "", name: lens.name ?? "" });
  }

  let [lookedAt, question] = [0, ""];
  function follow(scene) {
    if (viewer !== (viewer = scene.viewer)) draw({});
    if (fed && fed.step !== scene.step) fed = null;
    if (!scene.time) return;
    const moved = question !== (question = scene.question);
    if (side.dataset.large === "answer" && (lens.review ? scene.past : moved)) table.enlarge("");
    const look = () => {
      lookedAt = Date.now();
      table.look("look");
    };
    if (typeof scene.tick === "number" && Date.now() - lookedAt > 1500) look(); // Bots may never pause.
    else soon(look);
  }

  function close() {
    clearTimeout(timer);
    resized.disconnect();
    plot.close();
  }

  return { draw, follow, close };
}

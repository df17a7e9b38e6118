// A plotly figure. The script comes from the kernel, once for the page, so plots work offline.

import { h } from "./dom.js";
import { besideTheCells, shared, widget } from "./jupyter.js";

const SETTLE_MS = 120; // The board is painted first, and a burst of moves is plotted once.
const ASK_AGAIN_MS = 5000;

function loadPlotly(model, send) {
  const page = (shared.homegamesPlotly ??= {});
  page.ready ??= new Promise((resolve) => { page.resolve = resolve; });
  if (page.loading) return page.ready;
  model.on("msg:custom", async (message, buffers) => {
    if (message.type !== "library" || page.loading) return;
    page.loading = true;
    const unzipped = new Blob([buffers[0]]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = { exports: {} };
    const earlier = shared.Plotly;
    new Function("module", "exports", "define", await new Response(unzipped).text())(module, module.exports, undefined);
    page.resolve(module.exports.react ? module.exports : shared.Plotly);
    if (earlier) shared.Plotly = earlier;
  });
  // The first plot asks. If its kernel has gone, or is slow, another does.
  const ask = () => {
    if (page.loading) return;
    if (Date.now() - (page.asked ?? 0) >= ASK_AGAIN_MS) {
      page.asked = Date.now();
      send({ type: "library" });
    } else setTimeout(ask, ASK_AGAIN_MS / 4);
  };
  ask();
  return page.ready;
}

function render({ model, el }) {
  const plot = h("div.hg-plot");
  el.classList.add("hg-plot-frame");
  el.append(plot);
  const send = besideTheCells(model);
  let Plotly = null;
  let loading = null; // Not until a plot is in sight, since running the script holds the page up.
  let timer = null;
  let visible = false;
  let stale = true;

  async function draw() {
    timer = null;
    const { data, layout } = structuredClone(model.get("figure"));
    if (!Plotly || !visible || !stale || !data || !el.clientWidth) return;
    stale = false;
    const style = getComputedStyle(el);
    const color = style.getPropertyValue("--jp-ui-font-color0") || "#1b2029";
    const themed = { ...layout, width: el.clientWidth, font: { family: style.fontFamily, size: 13, ...layout.font, color } };
    const first = !plot.on;
    await Plotly.react(plot, data, themed, { displaylogo: false, displayModeBar: false, typesetMath: false });
    if (first) {
      plot.on("plotly_click", ({ points }) => {
        if (Number.isInteger(points[0]?.customdata)) send({ type: "point", step: points[0].customdata });
      });
    }
    plot.style.visibility = "";
    plot.dataset.drawn = Number(plot.dataset.drawn ?? 0) + 1;
  }

  function schedule() {
    stale = true;
    plot.style.height = `${model.get("figure").layout?.height ?? 450}px`;
    timer ??= setTimeout(draw, SETTLE_MS);
  }

  function loaded(library) {
    Plotly = library;
    schedule();
  }

  const seen = new IntersectionObserver((entries) => {
    visible = entries.at(-1).isIntersecting;
    if (visible) loading ??= loadPlotly(model, send).then(loaded);
    if (visible && stale) schedule();
  }, { rootMargin: "100px" });
  const resized = new ResizeObserver(schedule);
  const themed = new MutationObserver(() => setTimeout(schedule, 300));
  seen.observe(el);
  resized.observe(el);
  themed.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
  model.on("change:figure", () => {
    if (!visible) plot.style.visibility = "hidden"; // What it holds may be for the last person's eyes alone.
    schedule();
  });
  schedule();

  return () => {
    clearTimeout(timer);
    for (const observer of [seen, resized, themed]) observer.disconnect();
    Plotly?.purge(plot);
  };
}

export default widget({ render });

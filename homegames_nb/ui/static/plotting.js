// A plotly figure. The script comes from the kernel, once for the page, so plots work offline.

import { h } from "./dom.js";
import { shared } from "./jupyter.js";

const SETTLE_MS = 40;
const ASK_AGAIN_MS = 5000;

export function loadPlotly(model, send) {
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

// Draws in `frame` while that is in sight. A `fitted` plot takes the frame's height, and any other its own.
export function plotter(frame, load, jump, { fitted = false } = {}) {
  const plot = h("div.hg-plot");
  frame.append(plot);
  let Plotly = null;
  let loading = null; // Not until a plot is in sight, since running the script holds the page up.
  let [figure, timer, visible, stale] = [null, null, false, true];

  async function draw() {
    timer = null;
    if (!Plotly || !visible || !stale || !figure?.data || !frame.clientWidth || (fitted && frame.clientHeight < 40)) return;
    stale = false;
    const { data, layout } = structuredClone(figure);
    const style = getComputedStyle(frame);
    const color = style.getPropertyValue("--jp-ui-font-color0") || "#1b2029";
    const size = { width: frame.clientWidth, height: fitted ? frame.clientHeight : layout.height };
    const font = { family: style.fontFamily, size: fitted ? 0.9 * parseFloat(style.fontSize) : 13, ...layout.font, color };
    const [first, wanted] = [!plot.on, figure];
    await Plotly.react(plot, data, { ...layout, ...size, font }, { displaylogo: false, displayModeBar: false, typesetMath: false });
    if (first) plot.on("plotly_click", ({ points }) => Number.isInteger(points[0]?.customdata) && jump(points[0].customdata));
    if (figure === wanted) plot.style.visibility = "";
    plot.dataset.drawn = Number(plot.dataset.drawn ?? 0) + 1;
  }

  function schedule() {
    stale = true;
    timer ??= setTimeout(draw, SETTLE_MS);
  }

  const seen = new IntersectionObserver((entries) => {
    visible = entries.at(-1).isIntersecting;
    if (!visible) return;
    loading ??= load().then((library) => {
      Plotly = library;
      schedule();
    });
    if (stale) schedule();
  }, { rootMargin: "100px" });
  const resized = new ResizeObserver(schedule);
  const themed = new MutationObserver(() => setTimeout(schedule, 300));
  seen.observe(frame);
  resized.observe(frame);
  themed.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });

  return {
    show(next) {
      if (figure && JSON.stringify(next) === JSON.stringify(figure)) return;
      figure = next;
      if (!visible || !figure) plot.style.visibility = "hidden"; // What it holds may be for the last person's eyes alone.
      if (!figure && plot.on) Plotly.purge(plot);
      if (!fitted) plot.style.height = `${figure?.layout?.height ?? 450}px`;
      schedule();
    },
    close() {
      clearTimeout(timer);
      for (const observer of [seen, resized, themed]) observer.disconnect();
      Plotly?.purge(plot);
    },
  };
}

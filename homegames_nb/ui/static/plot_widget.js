// A plot by itself, as an anywidget.

import { besideTheCells, widget } from "./jupyter.js";
import { loadPlotly, plotter } from "./plotting.js";

export default widget({
  render({ model, el }) {
    el.classList.add("hg-plot-frame");
    const plot = plotter(el, () => loadPlotly(model, besideTheCells(model)), () => {});
    const show = () => plot.show(model.get("figure"));
    model.on("change:figure", show);
    show();
    return plot.close;
  },
});

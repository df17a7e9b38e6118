// Shows nothing. It brings the style sheet, and says when it is on the page and at each change of `turn`.

import { holdTheView } from "./in_view.js";
import { shared, widget } from "./jupyter.js";

export default widget({
  render({ model, el }) {
    holdTheView(el, model.widget_manager?.kernel, shared);
    const ready = () => requestAnimationFrame(() => model.send({ type: "ready" }));
    model.on("change:turn", ready);
    ready();
    return () => model.off("change:turn", ready);
  },
});

// Shows nothing. It brings the style sheet, and says when it is on the page and at each change of `turn`.

import { widget } from "./jupyter.js";

export default widget({
  render({ model }) {
    const ready = () => requestAnimationFrame(() => model.send({ type: "ready" }));
    model.on("change:turn", ready);
    ready();
    return () => model.off("change:turn", ready);
  },
});

// Shows nothing. Before a click or Enter reaches the kernel, it sends what the text box before it holds.

import { widget } from "./jupyter.js";

export default widget({
  render({ model, el }) {
    let edited = false;
    const box = () => el.previousElementSibling?.querySelector("input, textarea");
    const listening = new AbortController();
    const listen = (name, act) => document.addEventListener(name, act, { capture: true, signal: listening.signal });
    function catchUp() {
      if (edited) model.send({ value: box().value });
      edited = false;
    }
    listen("input", ({ target }) => { edited ||= target === box(); });
    listen("click", catchUp);
    listen("keydown", ({ key, target }) => key === "Enter" && !target.matches("textarea") && catchUp());
    return () => listening.abort();
  },
});

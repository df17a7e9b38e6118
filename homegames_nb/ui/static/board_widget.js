// The board as an anywidget, with downloads and a copy of the game in the browser's storage.

import { mountBoard } from "./board.js";
import { h } from "./dom.js";
import { download } from "./download.js";
import { besideTheCells, widget } from "./jupyter.js";
import { keepWhatIsSent, offerWhatIsKept } from "./keeping.js";

const PATIENCE_MS = 1000;

export default widget({
  initialize({ model }) {
    model.on("msg:custom", (message, buffers) => message.type === "download" && download(message.name, buffers[0]));
    keepWhatIsSent(model);
  },

  render({ model, el }) {
    const send = besideTheCells(model);
    const busy = h("p.hg-busy", { hidden: true }, "Waiting for the kernel, which is busy.");
    let waiting = null;
    function post(message) {
      if (message.awaited) waiting ??= setTimeout(() => { busy.hidden = false; }, PATIENCE_MS);
      send(message);
    }
    model.on("change:scene", () => {
      clearTimeout(waiting);
      [waiting, busy.hidden] = [null, true];
    });
    const { draw, working, close } = mountBoard(el, post);
    el.classList.add("hg-board-frame");
    el.append(busy);
    // A busy page can draw the widget before the first scene has reached it.
    const redraw = () => model.get("scene").panel && draw(model.get("scene"), model.get("rulebook"));
    model.on("change:scene", redraw);
    model.on("change:work", () => working(model.get("work")));
    redraw();
    working(model.get("work"));
    offerWhatIsKept(model, post);
    return close;
  },
});

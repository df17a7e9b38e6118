// The screen as an anywidget, with downloads and a copy of the game in the browser's storage.

import { h } from "./dom.js";
import { download } from "./download.js";
import { fitToWindow, holdTheView } from "./in_view.js";
import { besideTheCells, shared, widget } from "./jupyter.js";
import { keepWhatIsSent, offerWhatIsKept } from "./keeping.js";
import { loadPlotly } from "./plotting.js";
import { mountScreen } from "./screen.js";

const PATIENCE_MS = 1000;
const BUSY = "Waiting for the kernel, which is busy.";
const GONE = "The kernel has stopped, so this table is only a picture. Run its cell again, and click Resume.";

export default widget({
  initialize({ model }) {
    model.on("msg:custom", (message, buffers) => message.type === "download" && download(message.name, buffers[0]));
    keepWhatIsSent(model);
  },

  render({ model, el }) {
    const send = besideTheCells(model);
    const notice = h("p.hg-busy", { hidden: true, role: "status" }, BUSY);
    let [waiting, gone] = [null, false];
    function post(message) {
      if (gone) return;
      if (message.awaited) waiting ??= setTimeout(() => { notice.hidden = false; }, PATIENCE_MS);
      send(message);
    }
    const screen = mountScreen(el, post, () => loadPlotly(model, send));
    el.classList.add("hg-board-frame");
    el.append(notice);

    const kernel = model.widget_manager?.kernel;
    function kernelChanged(_, status) {
      if (!["restarting", "autorestarting", "dead"].includes(status)) return;
      gone = screen.root.inert = true;
      Object.assign(notice, { textContent: GONE, hidden: false });
    }
    kernel?.statusChanged?.connect(kernelChanged);

    function redraw() {
      clearTimeout(waiting);
      [waiting, notice.hidden] = [null, !gone];
      // A busy page can draw the widget before the first scene has reached it.
      if (model.get("scene").panel) screen.draw(model.get("scene"), model.get("rulebook"));
    }
    const [work, look] = [() => screen.working(model.get("work")), () => screen.drawLens(model.get("lens"))];
    model.on("change:scene", redraw);
    model.on("change:work", work);
    model.on("change:lens", look);
    model.on("msg:custom", (message) => message.type === "tried" && screen.tried(message));
    for (const show of [redraw, work, look]) show();
    offerWhatIsKept(model, post);
    holdTheView(el, kernel, shared);
    const stopFitting = fitToWindow(screen.root);
    return () => {
      kernel?.statusChanged?.disconnect(kernelChanged);
      stopFitting();
      screen.close();
    };
  },
});

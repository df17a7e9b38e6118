// The board as an anywidget, with downloads and a copy of the game in the browser's storage.

const PATIENCE_MS = 1000;

// Storage may be full or forbidden. The autosave on disk and Download do not depend on it.
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

function keep(key, content) {
  const bytes = new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  withStorage((storage) => storage.setItem(key, btoa(text)));
}

export default widget({
  initialize({ model }) {
    let keeping = null;
    model.on("msg:custom", (message, buffers) => {
      if (message.type === "download") download(message.name, buffers[0]);
      if (message.type === "keep") {
        clearTimeout(keeping); // Storing can wait until the board is painted.
        keeping = setTimeout(() => keep(model.get("storage_key"), buffers[0]), 250);
      }
    });
  },

  render({ model, el }) {
    const send = besideTheCells(model);
    const busy = h("p.hg-busy", { hidden: true }, "Waiting for the kernel, which is busy.");
    let waiting = null;
    function post(message) {
      if (message.awaited && message.type !== "hint") waiting ??= setTimeout(() => { busy.hidden = false; }, PATIENCE_MS);
      send(message);
    }
    model.on("change:scene", () => {
      clearTimeout(waiting);
      [waiting, busy.hidden] = [null, true];
    });
    const { draw, close } = mountBoard(el, post);
    el.classList.add("hg-board-frame");
    el.append(busy);
    // A busy page can draw the widget before the first scene has reached it.
    const redraw = () => model.get("scene").panel && draw(model.get("scene"), model.get("rulebook"));
    model.on("change:scene", redraw);
    redraw();
    const stored = withStorage((storage) => storage.getItem(model.get("storage_key")));
    if (stored) post({ type: "stored", value: stored });
    return close;
  },
});

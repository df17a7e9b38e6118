// The board as an anywidget, with downloads and a copy of the game in the browser's storage.

function download(name, content) {
  const link = h("a", { href: URL.createObjectURL(new Blob([content])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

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

export default {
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
    const post = (message) => model.send(message);
    const { draw, close } = mountBoard(el, post);
    const redraw = () => draw(model.get("scene"), model.get("rulebook"));
    model.on("change:scene", redraw);
    redraw();
    const stored = withStorage((storage) => storage.getItem(model.get("storage_key")));
    if (stored) post({ type: "stored", value: stored });
    return close;
  },
};

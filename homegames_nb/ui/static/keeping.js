// A copy of a file in the browser's storage, which outlasts a server whose disk has gone.

import { withStorage } from "./dom.js";

function keep(key, content) {
  const bytes = new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  withStorage((storage) => storage.setItem(key, btoa(text)));
}

export function keepWhatIsSent(model) {
  let keeping = null;
  model.on("msg:custom", (message, buffers) => {
    if (message.type !== "keep") return;
    clearTimeout(keeping); // Storing can wait until the board is painted.
    keeping = setTimeout(() => keep(model.get("storage_key"), buffers[0]), 250);
  });
}

export function offerWhatIsKept(model, send) {
  const stored = withStorage((storage) => storage.getItem(model.get("storage_key")));
  if (stored) send({ type: "stored", value: stored });
}

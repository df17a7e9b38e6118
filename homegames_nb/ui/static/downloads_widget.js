// An invisible widget through which the kernel offers files.

import { download } from "./download.js";
import { widget } from "./jupyter.js";

export default widget({
  initialize({ model }) {
    model.on("msg:custom", (message, buffers) => download(message.name, buffers[0]));
  },
});

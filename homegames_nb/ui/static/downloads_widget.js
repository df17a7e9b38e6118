// An invisible widget through which the kernel offers files.

export default widget({
  initialize({ model }) {
    model.on("msg:custom", (message, buffers) => download(message.name, buffers[0]));
  },
});

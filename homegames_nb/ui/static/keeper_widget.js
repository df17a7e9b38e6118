// An invisible widget that keeps a file in the browser's storage.

export default widget({
  initialize: ({ model }) => keepWhatIsSent(model),
  render: ({ model }) => offerWhatIsKept(model, (message) => model.send(message)),
});

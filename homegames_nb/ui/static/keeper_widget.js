// An invisible widget that keeps a file in the browser's storage.

import { widget } from "./jupyter.js";
import { keepWhatIsSent, offerWhatIsKept } from "./keeping.js";

export default widget({
  initialize: ({ model }) => keepWhatIsSent(model),
  render: ({ model }) => offerWhatIsKept(model, (message) => model.send(message)),
});

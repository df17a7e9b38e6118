// An invisible widget that keeps a file in the browser's storage. It stands at the top of a lesson.

import { holdTheView } from "./in_view.js";
import { shared, widget } from "./jupyter.js";
import { keepWhatIsSent, offerWhatIsKept } from "./keeping.js";

export default widget({
  initialize: ({ model }) => keepWhatIsSent(model),
  render({ model, el }) {
    offerWhatIsKept(model, (message) => model.send(message));
    holdTheView(el, model.widget_manager?.kernel, shared);
  },
});

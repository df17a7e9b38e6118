// What the widgets need of Jupyter beyond anywidget's interface. On a front end that lacks it, they do without.

import { followClicks } from "./in_view.js";

/** @type {any} What all widgets on the page share, though each has its own copy of this module. */
export const shared = window;

// anywidget drops every message to a widget that a busy page took two seconds to start. Hand them to it directly.
async function outlastLateStart(model) {
  const own = await model.widget_manager?.get_model(model.get("own_id")).catch(() => null);
  if (!own?.comm || !own._handle_comm_msg) return;
  const deaf = await own._handle_comm_msg({ content: { data: {} } }).then(() => false, () => true);
  if (!deaf) return;
  const plain = Object.getPrototypeOf(Object.getPrototypeOf(own));
  own.comm.on_msg(plain._handle_comm_msg.bind(own));
  own.comm.send({ method: "request_state" }, {});
}

// A comm to a second thread of the kernel, one for the page. A widget's own will not do, since ipykernel keeps that on
// the thread that last wrote to it. Jupyter would delete a subshell of its own making while other widgets still use it.
async function openSideLine(kernel) {
  const { content } = await kernel.requestCreateSubshell({}).done;
  const comm = kernel.createComm("homegames");
  function onSubshell(act) {
    const usual = kernel.subshellId;
    kernel.subshellId = content.subshell_id;
    try {
      act();
    } finally {
      kernel.subshellId = usual;
    }
  }
  onSubshell(() => comm.open());
  return { comm, send: (data) => onSubshell(() => comm.send(data)) };
}

async function sideLine(kernel) {
  if (!kernel?.supportsSubshells) return null;
  const lines = (shared.homegamesSideLines ??= new WeakMap());
  const reopened = (line) => (line && !line.comm.isDisposed ? line : openSideLine(kernel).catch(() => null));
  lines.set(kernel, Promise.resolve(lines.get(kernel)).then(reopened));
  return lines.get(kernel);
}

// Gives a function to send messages with, which do not wait behind running cells.
export function besideTheCells(model) {
  const opening = model.get("beside_the_cells") ? sideLine(model.widget_manager?.kernel) : null;
  return async (message) => {
    const line = await opening;
    if (line && !line.comm.isDisposed) line.send({ to: model.get("own_id"), message });
    else model.send(message);
  };
}

// What each widget's module exports.
export const widget = ({ initialize = null, render = null }) => ({
  initialize(context) {
    outlastLateStart(context.model); // Not awaited, since it waits for this to return.
    followClicks(shared);
    return initialize?.(context);
  },
  render: render ?? (() => {}),
});

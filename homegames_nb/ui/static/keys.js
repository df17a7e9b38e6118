// The table's keys, and keeping them out of the notebook's hands.

const REPEATING = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", ".", "i", "I"];

export function listenForKeys(root, panel, table, signal) {
  // Redrawing removes the focused button, and the keyboard must then stay with the table.
  let focused = false;
  root.addEventListener("focusin", () => { focused = true; });
  for (const name of ["focusin", "pointerdown"]) {
    document.addEventListener(name, ({ target }) => { focused = root.contains(target); }, { capture: true, signal });
  }

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const { target } = event;
    const inBox = target.matches("input, select");
    // A held key must not answer the next question, or lift the next person's cover.
    if (event.repeat && !(inBox && event.key !== "Enter") && !REPEATING.includes(event.key)) return event.preventDefault();
    const press = (selector) => () => root.querySelector(selector)?.click();
    const confirm = () => panel.querySelector(".hg-primary, .hg-options > .hg-option:only-child")?.click();
    const onSpot = target.matches(".hg-legal, [data-tab]") && (() => target.onclick({}));
    // In a form, Space picks and Enter confirms.
    const picking = panel.querySelector(".hg-confirm") && target.matches(".hg-legal, .hg-panel .hg-option, .hg-nudge");
    const anywhere = {
      b: press(".hg-by-bot"),
      t: press(".hg-rotate"),
      h: press(".hg-hide"),
      u: press(".hg-undo"),
      r: press(".hg-redo"),
      l: press(".hg-again"),
      f: press(".hg-full"),
      ".": press(".hg-step"),
      i: () => table.explain(1),
      I: () => table.explain(-1),
    };
    const outsideBoxes = {
      Enter: picking ? confirm : onSpot || (!target.matches("button, [role=button]") && confirm),
      " ": onSpot,
      Escape: () => panel.querySelector(".hg-pass, .hg-back")?.click(),
      ArrowLeft: () => table.scrub(-1),
      ArrowRight: () => table.scrub(1),
    };
    const typing = target.matches("input[type=number], select");
    const action = (!typing && anywhere[event.key]) || (inBox
      ? event.key === "Enter" && panel.contains(target) && confirm
      : outsideBoxes[event.key] ?? (/^[1-9]$/.test(event.key) && press(`[data-key="${event.key}"]`)));
    if (action) {
      event.preventDefault();
      action();
    }
  });

  return function keepFocus() {
    const { activeElement } = document;
    if (focused && (!root.contains(activeElement) || activeElement.matches(":disabled"))) root.focus({ preventScroll: true });
  };
}

// What a piece of the board is, shown on pointing, on focus or on a tap. The key I goes through the pieces in turn.

import { h } from "./dom.js";

// A picture's own tooltips are slow, and reach neither a finger nor a keyboard, so the table shows them itself.
export function withTips(svg) {
  return svg
    .replace(/><title>([^<]*)<\/title>/g, (_, words) => {
      const quoted = words.replaceAll('"', "&quot;");
      return ` data-tip="${quoted}" aria-label="${quoted}" role="group">`;
    })
    .replace('role="img"', 'role="group" preserveAspectRatio="xMidYMin"');
}

export function explainer(root, board) {
  const tip = h("div.hg-tooltip", { hidden: true, role: "status" });
  let toured = null;
  root.append(tip);

  function show(piece, lit = piece?.closest(".hg-legal")) {
    const lines = new Set([lit?.dataset.hint, piece?.dataset.tip].filter(Boolean));
    tip.hidden = !lines.size;
    if (tip.hidden) return;
    tip.textContent = [...lines].join("\n");
    const [frame, { left, width, top, bottom }] = [root, piece ?? lit].map((part) => part.getBoundingClientRect());
    const across = left + width / 2 - frame.left - tip.offsetWidth / 2;
    const above = top - frame.top - tip.offsetHeight - 4;
    tip.style.left = `${Math.max(0, Math.min(across, frame.width - tip.offsetWidth))}px`;
    tip.style.top = `${above >= 0 ? above : Math.min(bottom - frame.top + 4, frame.height - tip.offsetHeight)}px`;
  }

  // A spot's halo lies over what is in it, and that may have more to say.
  function showAt({ clientX, clientY, target }) {
    const under = document.elementsFromPoint(clientX, clientY).filter((part) => root.contains(part) && part.closest("[data-tip]"));
    const piece = (under.find((part) => !part.matches(".hg-halo")) ?? under[0])?.closest("[data-tip]");
    show(piece, target.closest(".hg-legal"));
  }

  const drawn = (target) => target.closest("svg");
  root.addEventListener("pointerover", (event) => drawn(event.target) || show(null));
  root.addEventListener("pointermove", (event) => drawn(event.target) && showAt(event));
  root.addEventListener("pointerdown", (event) => drawn(event.target) && showAt(event));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && show(null));
  root.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && show(target.closest("svg [data-tip], .hg-legal")));

  return {
    hide: () => show(null),
    next(by) {
      const pieces = [...board.querySelectorAll("[data-tip]")].filter((piece) => piece.getBoundingClientRect().width);
      const place = pieces.indexOf(toured);
      toured?.classList.remove("hg-toured");
      toured = pieces.at((place < 0 && by < 0 ? -1 : place + by) % pieces.length);
      toured?.classList.add("hg-toured");
      show(toured);
    },
  };
}

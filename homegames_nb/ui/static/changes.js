// What has changed: pieces that differ from when the viewer last moved are ringed, and money is seen to move.

import { h } from "./dom.js";

const PIECES = "[data-tip], [data-spot]";
const FLIGHT_MS = 900;
const MOST_RINGS = 24; // More would say nothing.

export function boardChanges(root, board) {
  const seenBy = new Map(); // For each seat: the step at which it was last asked, and its pieces then.
  let shownStep = null;
  const pieces = () => [...board.querySelectorAll(PIECES)].filter((piece) => !piece.querySelector(PIECES));

  // Call this on a fresh drawing.
  function ring(scene) {
    board.querySelectorAll(".hg-changed").forEach((piece) => piece.classList.remove("hg-changed"));
    const { kind, seat, taken } = scene.panel;
    if (!["decide", "plan"].includes(kind) || scene.past) return;
    const now = new Map(pieces().map((piece) => [piece, piece.innerHTML]));
    const { step, before, drawings } = seenBy.get(seat) ?? {};
    const fresh = step === undefined || step > scene.step;
    const earlier = fresh ? null : step === scene.step ? before : drawings;
    seenBy.set(seat, { step: scene.step, before: earlier, drawings: new Set(now.values()) });
    if (!earlier || taken?.length || scene.since === null || scene.since >= scene.step) return;
    const changed = [...now].filter(([, drawing]) => !earlier.has(drawing));
    if (changed.length <= MOST_RINGS) changed.forEach(([piece]) => piece.classList.add("hg-changed"));
  }

  function placeOf(holder) {
    const frame = root.getBoundingClientRect();
    const boxes = [...root.querySelectorAll(`[data-holder="${CSS.escape(holder)}"]`)].map((part) => part.getBoundingClientRect());
    const box = boxes.find(({ width }) => width);
    const { left, top, width, height } = box ?? board.getBoundingClientRect();
    return `translate(${left - frame.left + width / 2}px, ${top - frame.top + (box ? height / 2 : 12)}px) translate(-50%, -50%)`;
  }

  function fly(scene) {
    const since = shownStep ?? scene.step;
    shownStep = scene.step;
    root.querySelectorAll(".hg-coin").forEach((coin) => coin.dataset.viewer === String(scene.viewer) || coin.remove());
    const payments = (scene.payments ?? []).filter(({ step }) => step > since);
    if (!payments.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    // Not until the board has been painted, since finding the places lays it out.
    requestAnimationFrame(() => setTimeout(() => shownStep === scene.step && payments.forEach(({ source, target, words }, place) => {
      const coin = h("span.hg-coin", { "aria-hidden": true, "data-viewer": String(scene.viewer) }, words);
      const [from, to] = [source, target].map(placeOf);
      root.append(coin);
      const way = { transform: [from, from, to, to], opacity: [0, 1, 1, 0], offset: [0, 0.15, 0.8, 1] };
      coin.animate(way, { duration: FLIGHT_MS, delay: 140 * place, fill: "both", easing: "ease-in-out" }).onfinish = () => coin.remove();
    })));
  }

  const land = () => root.querySelectorAll(".hg-coin").forEach((coin) => coin.remove());

  return { ring, fly, land };
}

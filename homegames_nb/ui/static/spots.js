// The places on a board that act as buttons, and the marks on them.

import { makeButton } from "./dom.js";

export function boardSpots(board, layers) {
  let lit = []; // The panel's spots and marks, to put on a new drawing if the panel stays.
  let clicked = null; // The middle of the last place to be clicked.
  const marked = new Set();
  const places = (spot) => (spot ? board.querySelectorAll(`[data-spot="${CSS.escape(spot)}"]`) : []);

  function light(actions) {
    lit.push(...actions);
    for (const [spot, { hint, act, repeats, ghost }] of actions) {
      for (const place of places(spot)) {
        place.classList.add("hg-legal");
        makeButton(place, hint);
        place.onclick = (event) => {
          if (event.target && event.target.closest(".hg-legal") !== place) return; // It was for a lit place inside this one.
          const { x, y, width, height } = place.querySelector(".hg-halo")?.getBoundingClientRect() ?? place.getBoundingClientRect();
          clicked = [x + width / 2, y + height / 2];
          if (!(event.detail > 1) || repeats || board.dataset.repeats) act(spot);
        };
        for (const [name, on] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
          place[`on${name}`] = () => layers.preview(spot, on, ghost);
        }
      }
    }
  }

  function mark(spot, on) {
    if (on) marked.add(spot);
    else marked.delete(spot);
    places(spot).forEach((place) => place.classList.toggle("hg-marked", on));
  }

  return {
    spots: light,
    mark,
    point(spot, on, ghost) {
      places(spot).forEach((place) => place.classList.toggle("hg-pointed", on));
      layers.preview(spot, on, ghost);
    },
    // For a graph's node: its spot, on whichever page that is, or else its player's mat.
    pointAt({ spot, seat }, on) {
      const found = [...[spot ?? []].flat().flatMap((name) => [...places(name)])];
      if (on && found.length) layers.turnTo(found);
      const mats = found.length ? [] : board.querySelectorAll(`[data-holder="${seat}"]`);
      for (const place of [...found, ...mats]) place.classList.toggle("hg-pointed", on);
    },
    click: (spot) => [...places(spot)].find((place) => place.matches(".hg-legal"))?.onclick({}),
    lastClicked: () => clicked,
    clickAt: ([x, y]) => document.elementFromPoint(x, y)?.closest(".hg-legal")?.dispatchEvent(new MouseEvent("click")),
    unlight() {
      lit = [];
      [...marked].forEach((spot) => mark(spot, false));
      layers.preview("", false);
      for (const place of board.querySelectorAll(".hg-legal")) {
        place.classList.remove("hg-legal");
        place.removeAttribute("tabindex");
        place.setAttribute("role", "group");
        place.setAttribute("aria-label", place.dataset.tip ?? "");
        place.onclick = place.onmouseenter = place.onfocus = null;
      }
    },
    // The pointer has not moved, but what lies under it has changed.
    relight() {
      layers.turnToLitPage();
      board.querySelector(".hg-legal:hover")?.onmouseenter();
    },
    // Call this on a fresh drawing.
    restore(panelStays) {
      const before = lit.splice(0);
      if (!panelStays) return marked.clear();
      light(before);
      marked.forEach((spot) => mark(spot, true));
    },
  };
}

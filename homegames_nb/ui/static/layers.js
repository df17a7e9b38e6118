// A board's pages, overlays and previews. They only show and hide what is drawn already, and tell the kernel nothing.

import { h, makeButton } from "./dom.js";

export function boardLayers(board, paintHiddenPages) {
  const switches = h("div.hg-switches");
  const switchedOn = new Map();
  let page = null;
  let opening = null; // The page that the drawing itself opens at.
  const marked = (key) => [...board.querySelectorAll(`[data-${key}]`)];
  const isShown = (part) => part.hasAttribute("data-shown");
  const show = (part, on) => (on ? part.removeAttribute("display") : part.hasAttribute("display") || part.setAttribute("display", "none"));

  function apply() {
    for (const part of marked("overlay")) show(part, switchedOn.get(part.dataset.overlay));
    for (const part of marked("page")) show(part, part.dataset.page === page);
    for (const tab of marked("tab")) tab.setAttribute("aria-pressed", tab.dataset.tab === page);
    for (const part of switches.querySelectorAll("button")) part.setAttribute("aria-pressed", switchedOn.get(part.name));
    for (const part of switches.querySelectorAll(".hg-hint")) part.hidden = !switchedOn.get(part.dataset.explains);
  }

  function offerOverlays() {
    const overlays = new Map(marked("overlay").map((part) => [part.dataset.overlay, part]));
    for (const [name, part] of overlays) if (!switchedOn.has(name)) switchedOn.set(name, isShown(part));
    const offered = JSON.stringify([...overlays].map(([name, part]) => [name, part.dataset.hint]));
    if (offered === switches.dataset.offered) return;
    switches.dataset.offered = offered;
    const flip = (name) => () => {
      switchedOn.set(name, !switchedOn.get(name));
      apply();
    };
    switches.replaceChildren(
      ...[...overlays].map(([name, part]) => h("button.hg-switch", { name, title: part.dataset.hint, onclick: flip(name) }, name)),
      ...[...overlays].map(([name, part]) => h("p.hg-hint", { "data-explains": name, title: part.dataset.hint }, part.dataset.hint)));
  }

  function offerPages() {
    const pages = marked("page");
    const first = pages.find(isShown)?.dataset.page;
    if (first !== opening || !pages.some((part) => part.dataset.page === page)) page = first;
    opening = first;
    for (const tab of marked("tab")) {
      makeButton(tab, tab.dataset.tip ?? "");
      tab.onclick = () => {
        page = tab.dataset.tab;
        paintHiddenPages();
        apply();
      };
    }
  }

  function turnToLitPage() {
    const lit = marked("page").filter((part) => part.querySelector(".hg-legal")).map((part) => part.dataset.page);
    if (lit.length && !lit.includes(page)) [page] = lit;
    apply();
  }

  return {
    switches,
    turnToLitPage,
    turnTo(places) {
      const pages = places.map((place) => place.closest("[data-page]")?.dataset.page ?? page);
      if (pages.includes(page)) return;
      [page] = pages;
      apply();
    },
    preview(spot, on, ghost) {
      marked("preview").forEach((part) => part.dataset.preview === spot && show(part, on));
      board.querySelector(".hg-ghost")?.remove();
      if (!(on && ghost)) return;
      const picture = board.firstElementChild;
      const shape = picture.appendChild(document.createElementNS(picture.namespaceURI, "path"));
      shape.setAttribute("d", ghost);
      shape.classList.add("hg-ghost");
    },
    // Call this on a fresh drawing. It turns to a page with lit places, if the open page has none.
    restore() {
      for (const part of marked("preview")) show(part, false);
      offerOverlays();
      offerPages();
      turnToLitPage();
    },
  };
}

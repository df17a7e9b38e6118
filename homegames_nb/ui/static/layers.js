// A board's pages, overlays and previews. They only show and hide what is drawn already, and tell the kernel nothing.
function boardLayers(board) {
  const switches = h("div.hg-switches");
  const switchedOn = new Map();
  let page = null;
  let opening = null; // The page that the drawing itself opens at.
  const marked = (key) => [...board.querySelectorAll(`[data-${key}]`)];
  const isShown = (part) => !part.hasAttribute("display");
  const show = (part, on) => (on ? part.removeAttribute("display") : part.setAttribute("display", "none"));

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
      ...[...overlays].map(([name, part]) => h("p.hg-hint", { "data-explains": name }, part.dataset.hint)));
  }

  function offerPages() {
    const pages = marked("page");
    const first = pages.find(isShown)?.dataset.page;
    if (first !== opening || !pages.some((part) => part.dataset.page === page)) page = first;
    opening = first;
    for (const tab of marked("tab")) {
      tab.setAttribute("tabindex", 0);
      tab.setAttribute("role", "button");
      tab.onclick = () => {
        page = tab.dataset.tab;
        apply();
      };
    }
  }

  return {
    switches,
    preview: (spot, on) => marked("preview").forEach((part) => part.dataset.preview === spot && show(part, on)),
    // Call this on a fresh drawing. It turns to a page with lit places, if the open page has none.
    restore() {
      offerOverlays();
      offerPages();
      const lit = marked("page").filter((part) => part.querySelector(".hg-legal")).map((part) => part.dataset.page);
      if (lit.length && !lit.includes(page)) [page] = lit;
      apply();
    },
  };
}

// Gives a function that puts a new drawing on the board. Most of a board stays the same from one move to the
// next, and leaving those parts alone spares the browser their layout.
function boardPainter(board) {
  const TOUCHED = ".hg-legal, .hg-marked, .hg-pointed, [data-page], [data-overlay], [data-preview]";
  let frame = null;
  let drawn = [];
  return (svg) => {
    const fresh = markup("template", svg).content.firstElementChild;
    const parts = [...(fresh?.children ?? [])];
    const viewBox = fresh?.getAttribute("viewBox");
    if (!viewBox || viewBox !== frame) {
      board.innerHTML = svg;
    } else {
      const shown = board.firstElementChild;
      const old = [...shown.children];
      for (const { name, value } of fresh.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
      parts.forEach((part, place) => {
        if (!old[place]) shown.append(part.cloneNode(true));
        else if (!part.isEqualNode(drawn[place]) || old[place].matches(TOUCHED) || old[place].querySelector(TOUCHED)) {
          old[place].replaceWith(part.cloneNode(true));
        }
      });
      for (const part of old.slice(parts.length)) part.remove();
    }
    [frame, drawn] = [viewBox, parts];
  };
}

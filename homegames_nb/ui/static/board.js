// The board, the panel and the log, drawn from a scene. It knows nothing of Jupyter: `post` carries its messages.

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

function mountBoard(host, post) {
  const header = h("div.hg-header");
  const help = h("div.hg-help.hg-prose", { hidden: true });
  const board = h("div.hg-board");
  const layers = boardLayers(board);
  const panel = h("div.hg-panel", { "aria-live": "polite" });
  const thinking = h("p.hg-hint.hg-sealed");
  const log = h("div.hg-log", { tabIndex: 0, "aria-label": "Log" });
  const key = h("div.hg-key", {}, h("span.hg-rule", {}, "R"), " designer's rule ", h("span.hg-rule.hg-ours", {}, "G"), " our ruling");
  const root = h("div.hg-game", { tabIndex: 0, "data-lm-suppress-shortcuts": true },
    header, help, h("div.hg-body", {}, h("div.hg-stage", {}, board, layers.switches), h("div.hg-side", {}, panel, log, key)));
  host.append(root);

  let scene = null;
  let timer = null;
  let drawn = { board: null, panel: null, log: null };

  const places = (spot) => (spot ? board.querySelectorAll(`[data-spot="${CSS.escape(spot)}"]`) : []);
  const table = {
    send(type, value) {
      if (type !== "tick") root.dataset.sent = Number(root.dataset.sent ?? 0) + 1;
      post({ type, value, serial: scene.serial, question: scene.question });
    },
    point(spot, on) {
      places(spot).forEach((place) => place.classList.toggle("hg-pointed", on));
      layers.preview(spot, on);
    },
    mark: (spot, on) => places(spot).forEach((place) => place.classList.toggle("hg-marked", on)),
    spots(actions) {
      for (const [spot, { hint, act }] of actions) {
        for (const place of places(spot)) {
          place.classList.add("hg-legal");
          for (const [name, value] of Object.entries({ tabindex: 0, role: "button", "aria-label": hint })) {
            place.setAttribute(name, value);
          }
          place.querySelector("title")?.replaceChildren(hint);
          place.onclick = (event) => event.detail > 1 || act();
          for (const [name, on] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
            place[`on${name}`] = () => layers.preview(spot, on);
          }
        }
      }
    },
    renumber() {
      queueMicrotask(() => panel.querySelectorAll(".hg-options > .hg-option").forEach((button, place) => {
        if (place < 9) button.dataset.key = place + 1;
      }));
      keepFocus();
    },
  };

  // Redrawing removes the focused button. Keep the keyboard with the table, and out of the notebook's hands.
  let focused = false;
  root.addEventListener("focusin", () => { focused = true; });
  const leave = (event) => { focused = root.contains(event.target); };
  document.addEventListener("focusin", leave, true);
  document.addEventListener("pointerdown", leave, true);
  function keepFocus() {
    if (focused && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
  }

  // The second click of a double click may land on the next decision's button.
  panel.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button:not([aria-pressed], .hg-rule)")) event.stopPropagation();
  }, true);

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const { target } = event;
    const press = (selector) => () => panel.querySelector(selector)?.click();
    const confirm = press(".hg-primary, .hg-options > .hg-option:only-child");
    const typing = target.matches("input, select");
    const onSpot = target.matches(".hg-legal, [data-tab]") && (() => target.onclick({}));
    const action = typing ? event.key === "Enter" && confirm : {
      Enter: onSpot || (!target.matches("button") && confirm),
      " ": onSpot,
      Escape: press(".hg-pass, .hg-back"),
      b: press(".hg-by-bot"),
      u: () => table.send("undo"),
      r: () => table.send("redo"),
      ".": () => table.send("step"),
      ArrowLeft: () => table.send("scrub", scene.step - 1),
      ArrowRight: () => table.send("scrub", scene.step + 1),
    }[event.key] ?? (/^[1-9]$/.test(event.key) && press(`[data-key="${event.key}"]`));
    if (action) {
      event.preventDefault();
      action();
    }
  });

  function drawHeader(rulebook) {
    const toggle = h("button.hg-link.hg-how", { onclick: () => { help.hidden = !help.hidden; } }, "How to play");
    const seats = scene.seats.map((seat, number) =>
      h(scene.waiting.includes(number) ? "span.hg-seat.hg-waiting" : "span.hg-seat", {}, player(seat), seat.bot && h("small", { title: "A bot" }, seat.bot)));
    header.replaceChildren(h("b.hg-title", {}, scene.title), h("span.hg-status", {}, scene.status), toggle, h("span.hg-seats", {}, seats));
    if (!help.firstChild) {
      const keys = "Keys, once you have clicked the table: 1-9 choose, Enter confirms, Esc passes, B lets a bot choose, U undoes, R redoes, full stop steps, and the arrows move through time.";
      help.append(markup("div", rulebook.how_to_play ?? ""), h("p.hg-hint", {}, keys));
    }
  }

  function draw(next, rulebook) {
    scene = next;
    clearTimeout(timer);
    drawHeader(rulebook);
    // A half-filled form, or an opened rule, survives a redraw that changes nothing about it.
    const { sealed, ...asked } = scene.panel;
    const now = {
      board: scene.board,
      panel: JSON.stringify([asked, scene.past, scene.seats, scene.question, asked.kind === "wait" && scene.tick === null]),
      log: JSON.stringify([scene.log, scene.seats]),
    };
    if (now.board !== drawn.board || now.panel !== drawn.panel) {
      board.innerHTML = scene.board;
      panel.replaceChildren(...panelFor(scene, table, rulebook), thinking);
      layers.restore();
    }
    thinking.textContent = sealed ?? "";
    thinking.hidden = !sealed;
    if (now.log !== drawn.log) log.replaceChildren(h("div", {}, logFor(scene, table, rulebook)));
    drawn = now;
    Object.assign(root.dataset, { step: scene.step, serial: scene.serial, question: scene.question, panel: asked.kind, topic: asked.form?.topic ?? "" });
    root.classList.toggle("hg-no-board", !scene.board);
    keepFocus();
    if (typeof scene.tick === "number") timer = setTimeout(() => table.send("tick"), scene.tick);
  }

  function close() {
    clearTimeout(timer);
    document.removeEventListener("focusin", leave, true);
    document.removeEventListener("pointerdown", leave, true);
  }

  return { draw, close };
}

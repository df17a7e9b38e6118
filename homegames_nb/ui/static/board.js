// The board, the panel and the log, drawn from a scene. It knows nothing of Jupyter: `post` carries its messages.

import { h, markup, player } from "./dom.js";
import { boardLayers } from "./layers.js";
import { logFor } from "./log.js";
import { boardPainter } from "./painter.js";
import { panelFor } from "./panel.js";

const REPEATING = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "."];

export function mountBoard(host, post) {
  const header = h("div.hg-header");
  const help = h("div.hg-help.hg-prose", { hidden: true });
  const board = h("div.hg-board");
  const { paint, paintHiddenPages } = boardPainter(board);
  const layers = boardLayers(board, paintHiddenPages);
  const panel = h("div.hg-panel", { "aria-live": "polite" });
  const thinking = h("p.hg-hint.hg-sealed");
  const bar = h("progress.hg-work", { max: 1, hidden: true, "aria-label": "Thinking" });
  const held = h("p.hg-held", { role: "status" }); // Why the open form must wait. It stays as it was filled in.
  const log = h("div.hg-log", { tabIndex: 0, "aria-label": "Log" });
  const key = h("div.hg-key", {}, h("span.hg-rule", {}, "R"), " designer's rule ", h("span.hg-rule.hg-ours", {}, "G"), " our ruling");
  const root = h("div.hg-game", { tabIndex: 0, "data-lm-suppress-shortcuts": true },
    header, help, h("div.hg-body", {}, h("div.hg-stage", {}, board, layers.switches), h("div.hg-side", {}, held, bar, panel, log, key)));
  host.append(root);

  let scene = null;
  let timer = null;
  let drawn = { board: null, panel: null, log: null };
  let lit = []; // The panel's spots and marks, to put on a new drawing if the panel stays.
  const marked = new Set();

  const places = (spot) => (spot ? board.querySelectorAll(`[data-spot="${CSS.escape(spot)}"]`) : []);
  const table = {
    send(type, value) {
      if (type !== "tick") root.dataset.sent = Number(root.dataset.sent ?? 0) + 1;
      post({ type, value, serial: scene.serial, question: scene.question, awaited: type !== "tick" });
    },
    point(spot, on, ghost) {
      places(spot).forEach((place) => place.classList.toggle("hg-pointed", on));
      layers.preview(spot, on, ghost);
    },
    unlight() {
      lit = [];
      layers.preview("", false);
      for (const place of board.querySelectorAll(".hg-legal")) {
        place.classList.remove("hg-legal");
        for (const name of ["tabindex", "role", "aria-label"]) place.removeAttribute(name);
        place.querySelector("title")?.replaceChildren();
        place.onclick = place.onmouseenter = place.onfocus = null;
      }
    },
    // The pointer has not moved, but what lies under it has changed.
    relight() {
      layers.turnToLitPage();
      board.querySelector(".hg-legal:hover")?.onmouseenter();
    },
    mark(spot, on) {
      if (on) marked.add(spot);
      else marked.delete(spot);
      places(spot).forEach((place) => place.classList.toggle("hg-marked", on));
    },
    spots(actions) {
      lit.push(...actions);
      for (const [spot, { hint, act, repeats, ghost }] of actions) {
        for (const place of places(spot)) {
          place.classList.add("hg-legal");
          for (const [name, value] of Object.entries({ tabindex: 0, role: "button", "aria-label": hint })) {
            place.setAttribute(name, value);
          }
          place.querySelector("title")?.replaceChildren(hint);
          place.onclick = (event) => (event.detail > 1 && !repeats) || act();
          for (const [name, on] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
            place[`on${name}`] = () => layers.preview(spot, on, ghost);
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
    if (event.detail > 1 && event.target.closest("button:not([aria-pressed], .hg-rule, .hg-nudge, .hg-rotate)")) event.stopPropagation();
  }, true);

  board.addEventListener("contextmenu", (event) => {
    const rotate = panel.querySelector(".hg-facings:not([hidden]) .hg-rotate");
    if (!rotate) return;
    event.preventDefault();
    event.stopPropagation();
    rotate.click();
  });

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const { target } = event;
    // A held key must not answer the next question, or lift the next person's cover.
    const onBox = target.matches("input, select") && event.key !== "Enter";
    if (event.repeat && !onBox && !REPEATING.includes(event.key)) return event.preventDefault();
    const press = (selector) => () => panel.querySelector(selector)?.click();
    const confirm = press(".hg-primary, .hg-options > .hg-option:only-child");
    const typing = target.matches("input, select");
    const onSpot = target.matches(".hg-legal, [data-tab]") && (() => target.onclick({}));
    const action = typing ? event.key === "Enter" && confirm : {
      Enter: onSpot || (!target.matches("button") && confirm),
      " ": onSpot,
      Escape: press(".hg-pass, .hg-back"),
      b: press(".hg-by-bot"),
      t: press(".hg-rotate"),
      h: () => header.querySelector(".hg-hide")?.click(),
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
    const hide = scene.private ? h("button.hg-link.hg-hide", { onclick: () => table.send("hide"), title: "Show only what everyone knows (H)" }, "Hide my view") : "";
    header.replaceChildren(h("b.hg-title", {}, scene.title), h("span.hg-status", {}, scene.status), hide, toggle, h("span.hg-seats", {}, seats));
    if (!help.firstChild) {
      const more = scene.assisted ? " B lets a bot choose, H hides your view, U undoes, R redoes, full stop steps, and the arrows move through time." : "";
      const keys = `Keys, once you have clicked the table: 1-9 choose, Enter confirms, Esc passes, and T rotates a piece.${more}`;
      help.append(markup("div", rulebook.how_to_play ?? ""), h("p.hg-hint", {}, keys));
    }
  }

  function draw(next, rulebook) {
    scene = next;
    clearTimeout(timer);
    drawHeader(rulebook);
    key.hidden = !Object.keys(rulebook.rules ?? {}).length;
    // A half-filled form, or an opened rule, survives a redraw that changes nothing about it.
    const { sealed, ...asked } = scene.panel;
    const named = asked.kind === "end" ? scene.seats : scene.seats[asked.seat];
    const now = {
      board: scene.board,
      panel: JSON.stringify([asked, scene.past, named, scene.question, asked.kind === "wait" && scene.tick === null]),
      log: JSON.stringify([scene.log, scene.seats]),
    };
    if (now.board !== drawn.board || now.panel !== drawn.panel) {
      layers.preview("", false);
      paint(scene.board);
      const spots = lit.splice(0);
      if (now.panel === drawn.panel) {
        table.spots(spots);
        marked.forEach((spot) => table.mark(spot, true));
      } else {
        marked.clear();
        panel.replaceChildren(...panelFor(scene, table, rulebook), thinking);
      }
      layers.restore();
    }
    thinking.textContent = sealed ?? "";
    thinking.hidden = !sealed;
    held.textContent = scene.held ?? "";
    held.hidden = !scene.held;
    panel.inert = board.inert = Boolean(scene.held);
    if (now.log !== drawn.log) log.replaceChildren(h("div", {}, logFor(scene, table, rulebook)));
    drawn = now;
    Object.assign(root.dataset, { step: scene.step, serial: scene.serial, question: scene.question, panel: asked.kind, topic: asked.form?.topic ?? "" });
    root.classList.toggle("hg-no-board", !scene.board);
    keepFocus();
    const ticking = typeof scene.tick === "number";
    root.toggleAttribute("data-ticking", ticking);
    if (ticking) timer = setTimeout(() => table.send("tick"), scene.tick);
  }

  // Long work goes on only while the page asks for it, so the kernel is free between its steps.
  function working({ share }) {
    bar.hidden = share === undefined;
    if (bar.hidden) return;
    bar.value = share;
    post({ type: "work" });
  }

  function close() {
    clearTimeout(timer);
    document.removeEventListener("focusin", leave, true);
    document.removeEventListener("pointerdown", leave, true);
  }

  return { draw, working, close };
}

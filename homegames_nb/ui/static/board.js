// The board, the panel and the log, drawn from a scene. It knows nothing of Jupyter: `post` carries its messages.

import { boardChanges } from "./changes.js";
import { h } from "./dom.js";
import { explainer, withTips } from "./explaining.js";
import { tableHeader } from "./header.js";
import { listenForKeys } from "./keys.js";
import { boardLayers } from "./layers.js";
import { logFor, recapOf } from "./log.js";
import { boardPainter } from "./painter.js";
import { firstTimeTips, panelFor } from "./panel.js";
import { boardSpots } from "./spots.js";

// `objectionTo(answer, question)` promises the rules' objection to an answer that has not been sent.
export function mountBoard(host, post, objectionTo = null) {
  const board = h("div.hg-board");
  const { paint, paintHiddenPages } = boardPainter(board);
  const layers = boardLayers(board, paintHiddenPages);
  const spots = boardSpots(board, layers);
  const panel = h("div.hg-panel", { "aria-live": "polite" });
  const thinking = h("p.hg-hint.hg-sealed");
  const bar = h("progress.hg-work", { max: 1, hidden: true, "aria-label": "Thinking" });
  const held = h("p.hg-held", { role: "status" }); // Why the open form must wait. It stays as it was filled in.
  const recap = h("span.hg-recap");
  const log = h("div.hg-log", { tabIndex: 0, role: "log", "aria-label": "Log", "aria-live": "off" });
  const longer = h("button.hg-link.hg-longer", { onclick: () => enlarge(side.dataset.large === "log" ? "" : "log") }, "Whole log");
  const side = h("div.hg-side", {}, held, panel, bar, h("div.hg-story", {}, h("div.hg-story-head", {}, recap, longer), log));
  const root = h("div.hg-game.hg-screen", { tabIndex: 0, role: "group", "aria-label": "The table", "data-lm-suppress-shortcuts": true });

  let scene = null;
  let timer = null;
  let drawn = { board: null, panel: null, log: null };
  let awaited = false; // Whether a step of a plan is on its way,
  let queued = []; // and the places that have been clicked since.
  let turned = null; // The step at which a click on the board chose a piece's facing, and where that click was.

  // The "lens" or the "log" takes the column. An "answer", which is a forecast or a review, takes only the log's room.
  function enlarge(part) {
    side.dataset.large = part;
    longer.textContent = part === "log" ? "Shorter" : "Whole log";
    fitDecision();
  }

  // Only as much is given up as it takes to show the whole decision.
  function fitDecision() {
    const asked = panel.querySelector(".hg-asked");
    delete side.dataset.tight;
    if (!asked || ["lens", "log"].includes(side.dataset.large)) return;
    for (const level of [1, 2]) if (asked.scrollHeight > asked.clientHeight + 1) side.dataset.tight = level;
  }

  const table = {
    ...spots,
    tips: firstTimeTips(),
    enlarge,
    send(type, value, spot) {
      if (type === "plan" && awaited && spot) return queued.push(spot);
      awaited = type === "plan";
      const facing = type === "answer" && spot && scene.panel.form.options.some((option) => option.facing);
      turned = facing ? { step: scene.step, at: spots.lastClicked() } : null;
      if (type !== "tick") {
        root.dataset.sent = Number(root.dataset.sent ?? 0) + 1;
        changes.land();
        table.tips.given();
      }
      post({ type, value, serial: scene.serial, question: scene.question, awaited: type !== "tick" });
    },
    forgetStep() {
      [awaited, queued] = [false, []];
    },
    objectionTo: async (answer) => (await objectionTo?.(answer, scene.question)) ?? "",
    step: () => scene.step,
    scrub: (by) => scene.assisted && table.send("scrub", scene.step + by),
    explain: (by) => tooltips.next(by),
    explainDecision: null, // A host with a lens fills these in.
    amountChanged: null,
    renumber() {
      queueMicrotask(() => panel.querySelectorAll(".hg-options > .hg-option").forEach((button, place) => {
        if (place < 9) button.dataset.key = place + 1;
      }));
      queueMicrotask(fitDecision);
      keepFocus();
    },
  };
  const header = tableHeader(table, table.tips);
  const frame = h("div.hg-frame", {}, header.element, h("div.hg-stage", {}, board, layers.switches, table.tips.element, header.help), side);
  root.append(frame);
  host.append(root);
  const listening = new AbortController();
  const keepFocus = listenForKeys(root, panel, table, listening.signal);
  const tooltips = explainer(root, board);
  const changes = boardChanges(root, board);
  const resized = new ResizeObserver(fitDecision);
  resized.observe(root);

  // The second click of a double click may land on the next decision's button. A plan's steps can be taken back.
  panel.addEventListener("click", (event) => {
    const repeatable = "[aria-pressed], .hg-rule, .hg-nudge, .hg-rotate, .hg-back, [data-panel=plan] .hg-option:not(.hg-closing)";
    if (event.detail > 1 && event.target.closest("button")?.matches(repeatable) === false) event.stopPropagation();
  }, true);

  board.addEventListener("contextmenu", (event) => {
    const rotate = panel.querySelector(".hg-facings:not([hidden]) .hg-rotate");
    if (!rotate) return;
    event.preventDefault();
    event.stopPropagation();
    rotate.click();
  });

  function draw(next, rulebook) {
    scene = next;
    awaited = false;
    clearTimeout(timer);
    header.draw(scene, rulebook);
    // A half-filled form, or an opened rule, survives a redraw that changes nothing about it.
    const { sealed, ...asked } = scene.panel;
    const named = asked.kind === "end" ? scene.seats : scene.seats[asked.seat];
    const now = {
      board: scene.board,
      panel: JSON.stringify([asked, scene.past, scene.standing, named, scene.question, asked.kind === "wait" && scene.tick === null]),
      log: JSON.stringify([scene.log, scene.seats, scene.since, scene.gains]),
    };
    if (now.board !== drawn.board || now.panel !== drawn.panel) {
      layers.preview("", false);
      tooltips.hide();
      paint(withTips(scene.board));
      changes.ring(scene);
      spots.restore(now.panel === drawn.panel);
      if (now.panel !== drawn.panel) panel.replaceChildren(...panelFor(scene, table, rulebook), thinking);
      layers.restore();
      table.tips.draw(scene);
    }
    thinking.textContent = sealed ?? "";
    thinking.hidden = !sealed;
    held.textContent = scene.held ?? "";
    held.hidden = !scene.held;
    panel.inert = board.inert = Boolean(scene.held);
    if (now.log !== drawn.log) {
      log.replaceChildren(h("div", {}, logFor(scene, table, rulebook)));
      recap.replaceChildren(...recapOf(scene));
      recap.title = recap.textContent;
    }
    if (now.panel !== drawn.panel && asked.form && !scene.past && side.dataset.large) enlarge("");
    drawn = now;
    Object.assign(root.dataset, { step: scene.step, serial: scene.serial, question: scene.question, panel: asked.kind, topic: asked.form?.topic ?? "" });
    board.dataset.repeats = asked.kind === "plan" ? "yes" : "";
    root.classList.toggle("hg-no-board", !scene.board);
    fitDecision();
    keepFocus();
    changes.fly(scene);
    const ticking = typeof scene.tick === "number";
    root.toggleAttribute("data-ticking", ticking);
    if (ticking) timer = setTimeout(() => table.send("tick"), scene.tick);
    if (asked.kind === "plan" && queued.length) spots.click(queued.shift());
    if (!awaited) queued = [];
    if (turned?.step === scene.step - 1) spots.clickAt(turned.at); // The same click places it, if that is asked next.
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
    listening.abort();
    resized.disconnect();
  }

  return { root, frame, side, table, draw, working, close };
}

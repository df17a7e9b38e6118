// The panel beside the board: a decision, a plan, the cover between two people's turns, or the result.

import { control } from "./controls.js";
import { h, player, ruleChip } from "./dom.js";

function promptLine(text, rule, rulebook) {
  const line = h("p.hg-prompt", {}, text, " ", ruleChip(rule, rulebook, () => line));
  return line;
}

function heading(scene, table) {
  const who = player(scene.seats[scene.panel.seat]);
  if (!scene.assisted) return h("div.hg-heading", {}, who);
  const byBot = h("button.hg-link.hg-by-bot", { onclick: () => table.send("bot"), title: "A bot makes this move for you (B)" }, "Choose for me");
  const ask = ({ target }) => {
    target.textContent = "Thinking…";
    table.send("hint");
  };
  const hint = h("button.hg-link.hg-ask-hint", { onclick: ask, disabled: Boolean(scene.panel.hint), title: "Rank the moves by win chance" }, "Hint");
  return [h("div.hg-heading", {}, who, h("span.hg-helpers", {}, hint, byBot)), advice(scene.panel.hint, table)];
}

// The best few moves by estimated win chance. A click plays one.
function advice(hint, table) {
  return hint && h("div.hg-advice", {},
    hint.moves.map((move) => h("button.hg-advised", { onclick: () => table.send("answer", move.answer), title: "Play this move" },
      h("b", {}, move.chance), h("span", {}, move.text))),
    h("p.hg-hint", {}, hint.note));
}

function finisher({ phase }, table) {
  const title = "A bot makes your moves until then. Undo takes them back";
  return h("button.hg-link.hg-finish", { onclick: () => table.send("finish"), title }, `Let the bot finish ${phase}`);
}

const PANELS = {
  decide: (scene, { form }, table, rulebook) => [
    heading(scene, table),
    promptLine(form.prompt, form.rule, rulebook),
    control(form, (answer) => table.send("answer", answer), table),
    scene.assisted && finisher(scene.panel, table),
  ],

  plan: (scene, { prompt, taken, cost, form, fault }, table, rulebook) => [
    heading(scene, table),
    h("p.hg-hint", {}, `${prompt} Nothing is final until you confirm.`),
    taken.length > 0 && h("div.hg-taken", {}, h("ol", {}, taken.map((step) => h("li", {}, step)))),
    cost && h("p.hg-cost", {}, cost),
    form && promptLine(form.prompt, form.rule, rulebook),
    form && control(form, (answer) => table.send("plan", answer), table),
    fault && h("p.hg-complaint", {}, fault),
    h("div.hg-actions.hg-plan-foot", {},
      h("button.hg-back", { onclick: () => table.send("back"), disabled: !taken.length }, "Take back"),
      taken.length > 1 && h("button.hg-afresh", { onclick: () => table.send("afresh") }, "Start again"),
      (form || fault) && h("button.hg-suggest", { onclick: () => table.send("suggest"), title: "A bot drafts it, and you can still change it" },
        fault ? "Suggest a fix" : taken.length ? "Suggest the rest" : "Suggest a plan"),
      !form && h("button.hg-primary.hg-commit", { onclick: () => table.send("commit"), disabled: Boolean(fault) }, "Confirm the plan")),
  ],

  cover: (scene, { called, revealed }, table) => [
    revealed && h("p.hg-prompt", {}, "The secret choices are revealed. Look at the board and the log together."),
    h("p.hg-headline", {}, revealed ? "Then pass the screen to " : "Pass the screen to ", player(scene.seats[called[0]])),
    h("p.hg-hint", {}, "Only what everyone knows is showing."),
    h("div.hg-actions", {}, called.map((seat, place) =>
      h(place ? "button.hg-uncover-other" : "button.hg-primary.hg-uncover", { onclick: () => table.send("uncover", seat) }, `I am ${scene.seats[seat].name}`))),
  ],

  wait: (scene, { text }) => [
    h("p.hg-prompt", {}, text),
    scene.tick === null && h("p.hg-hint", {}, "Paused. Use Step, Round or Play to go on."),
  ],

  end: (scene, { headline, text, rule, rows }, table, rulebook) => [
    h("p.hg-headline", {}, headline),
    promptLine(text, rule, rulebook),
    ...rows.map((row) => h(row.won ? "div.hg-score.hg-won" : "div.hg-score", {},
      player(scene.seats[row.seat]),
      h("dl", {}, row.parts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)))))),
  ],
};

export function panelFor(scene, table, rulebook) {
  const { panel } = scene;
  const branches = panel.kind === "decide" || panel.kind === "plan";
  return [
    scene.past && h("p.hg-past", {}, `An earlier move.${branches ? " A different choice starts a new line." : ""}`),
    PANELS[panel.kind](scene, panel, table, rulebook),
  ].flat(2).filter(Boolean);
}

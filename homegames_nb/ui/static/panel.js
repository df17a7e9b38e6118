// The panel beside the board: a decision, a plan, the cover between two people's turns, or the result.

import { control, filledWith } from "./controls.js";
import { h, player, ruleChip, unbroken, withStorage } from "./dom.js";

const TIPS_KEY = "homegames:tips";

// Each seat is told what a kind of decision is for, the first time that it comes up. A tip counts
// as given only once the person acts on its question, since a table is also drawn behind the set-up form.
export function firstTimeTips() {
  const firstAt = new Map();
  let [off, onShow] = [false, null];
  const wanted = () => !(withStorage((storage) => storage.getItem(TIPS_KEY) === "off") ?? off);
  function want(on) {
    off = !on;
    withStorage((storage) => storage.setItem(TIPS_KEY, on ? "on" : "off"));
  }
  const words = h("span");
  const stop = () => {
    want(false);
    element.hidden = true;
  };
  const element = h("p.hg-tip", { hidden: true, role: "note" }, words, " ",
    h("button.hg-link.hg-no-tips", { onclick: stop, title: "How to play switches them on again" }, "No more tips"));
  function draw({ panel, question }) {
    const key = ({ topic }) => `${panel.seat} ${topic}`;
    const first = wanted() && [panel, panel.form].find((asked) => asked?.tip && (firstAt.get(key(asked)) ?? question) === question);
    onShow = first && [key(first), question];
    [words.textContent, element.hidden] = [first ? first.tip : "", !wanted()];
    element.classList.toggle("hg-none", !first);
  }
  return { element, wanted, want, draw, given: () => onShow && firstAt.set(onShow[0], onShow[1]) };
}

function promptLine({ prompt, rule, why = "" }, table, rulebook) {
  const link = why && table.explainDecision
    && h("button.hg-link.hg-why", { onclick: () => table.explainDecision(why), title: "Show what lies behind this, in the lens" }, "Why?");
  const line = h("p.hg-prompt", {}, unbroken(prompt), " ", ruleChip(rule, rulebook, () => line), " ", link);
  return line;
}

function heading(scene, table) {
  const { seat, hint, phase } = scene.panel;
  if (!scene.assisted) return h("div.hg-heading", {}, player(scene.seats[seat]));
  const link = (name, type, text, title) => h(`button.hg-link.hg-${name}`, { onclick: () => table.send(type), title }, text);
  const ask = Object.assign(link("ask-hint", "hint", "Hint", "Rank the moves by win chance"), { disabled: Boolean(hint) });
  const finish = link("finish", "finish", phase, "A bot makes your moves until then. One Undo takes them back");
  const takeOver = link("take-over", "takeover", "the game", "A bot plays for everyone at this screen. One Undo takes it back");
  for (const button of [finish, takeOver]) button.setAttribute("aria-label", `Let the bot finish ${button.textContent}`);
  return h("div.hg-heading", {}, player(scene.seats[seat]), h("span.hg-helpers", {},
    scene.standing && link("ask-again", "always", "Ask me again", "Stop giving the answer that you chose for always"),
    ask, link("by-bot", "bot", "Choose for me", "A bot makes this move for you (B)"),
    h("span", {}, h("span.hg-hint", {}, "Let the bot finish "), finish, h("span.hg-hint", {}, " or "), takeOver)));
}

// The best few moves by estimated win chance. A click plays one.
function advice(hint, table) {
  return hint && h("div.hg-advice", {},
    hint.moves.map((move) => h("button.hg-advised", { onclick: () => table.send("answer", move.answer), title: `Play this move: ${move.text}` },
      h("b", {}, move.chance), h("span", {}, move.text))),
    h("p.hg-hint", {}, hint.note));
}

const asking = (...children) => h("div.hg-asked", {}, children);

function decide(scene, { form, again, hint }, table, rulebook) {
  const make = (shape) => control(shape, (answer, spot) => table.send("answer", answer, spot), table);
  let shown = make(form);
  function repeat() {
    table.unlight();
    shown.replaceWith(shown = make(filledWith(form, again.answer)));
  }
  const prompt = promptLine(form, table, rulebook);
  if (again) prompt.append(" ", h("button.hg-link.hg-again", { onclick: repeat, title: `Fill in ${again.text} (L)` }, "As last time"));
  if (again?.may_stand) {
    prompt.append(" ", h("button.hg-link.hg-always", { onclick: () => table.send("always", again.answer), title: "Give this now, and whenever you are asked this again" }, `Always ${again.text}`));
  }
  return [heading(scene, table), asking(advice(hint, table), prompt, shown)];
}

function plan(scene, { prompt, taken, cost, caution, form, fault, again, repeated, closed, hint, why }, table, rulebook) {
  const button = (name, type, text, more) => h(`button.hg-${name}`, { onclick: () => table.send(type), ...more }, text);
  const atOnce = (name, answer, text, title) => answer?.length > 0 && button(name, "answer", text, { title, onclick: () => table.send("answer", answer) });
  return [
    heading(scene, table),
    asking(
      advice(hint, table),
      h("p.hg-hint", {}, unbroken(prompt), " Nothing is final until you confirm."),
      form && promptLine({ ...form, why: form.why || why }, table, rulebook),
      form && control(form, (answer, spot) => table.send("plan", answer, spot), table),
      fault && h("p.hg-complaint", {}, fault)),
    taken.length > 0 && h("div.hg-taken", { tabIndex: 0, role: "group", "aria-label": "The steps so far" }, h("ol", {}, taken.map((step) => h("li", {}, step)))),
    cost && h("p.hg-cost", {}, unbroken(cost)),
    caution && h("p.hg-complaint.hg-caution", {}, caution),
    h("div.hg-actions.hg-plan-foot", {},
      again ? button("again", "again", "As last time", { title: "Draft the same again, as far as it can be done (L)" })
        : button("back", "back", "Take back", { disabled: !taken.length }),
      atOnce("repeat", repeated, "Repeat and confirm", "Do just what you did last time, in one click"),
      taken.length > 1 && button("afresh", "afresh", "Start again"),
      (form || fault) && button("suggest", "suggest", fault ? "Suggest a fix" : taken.length ? "Suggest the rest" : "Suggest a plan",
        { title: "A bot drafts it, and you can still change it" }),
      atOnce("close", closed, taken.length ? "Confirm now" : "Do nothing", "End the plan here, and confirm it"),
      !form && button("commit.hg-primary", "commit", "Confirm the plan", { disabled: Boolean(fault) })),
  ];
}

function scoreSheet(scene, rows) {
  const columns = [...new Set(rows.flatMap((row) => row.parts.map(([name]) => name)))];
  return h("table.hg-scores", {},
    h("tr", {}, h("th", {}, "Player"), columns.map((name) => h("th", { scope: "col" }, name))),
    rows.map(({ seat, won, parts }) => h(won ? "tr.hg-score.hg-won" : "tr.hg-score", {},
      h("th", { scope: "row" }, player(scene.seats[seat])),
      columns.map((column) => h("td", {}, unbroken(parts.find(([name]) => name === column)?.[1] ?? ""))))));
}

function end(scene, { headline, text, tie_break: tieBreak, rule, rows, reviewable = [] }, table, rulebook) {
  const review = (seat) => h("button.hg-link.hg-review-button", { onclick: () => table.send("review", seat), title: "Find the costliest decisions" },
    reviewable.length > 1 ? scene.seats[seat].name : "Review my game");
  return [
    h("div.hg-heading", {}, h("p.hg-headline", {}, headline),
      h("span.hg-helpers", {}, reviewable.length > 1 && h("span.hg-hint", {}, "Review"), reviewable.map(review))),
    asking(promptLine({ prompt: text, rule }, table, rulebook), tieBreak && h("p.hg-tie-break", {}, tieBreak), scoreSheet(scene, rows)),
  ];
}

const PANELS = {
  decide,
  plan,
  end,

  cover: (scene, { called, revealed }, table) => [
    revealed && h("p.hg-prompt", {}, "The secret choices are revealed. Look at the board and the log together."),
    h("p.hg-headline", {}, revealed ? "Then pass the screen to " : "Pass the screen to ", player(scene.seats[called[0]])),
    h("p.hg-hint", {}, "Only what everyone knows is showing."),
    h("div.hg-actions", {}, called.map((seat, place) =>
      h(place ? "button.hg-uncover-other" : "button.hg-primary.hg-uncover", { onclick: () => table.send("uncover", seat) }, `I am ${scene.seats[seat].name}`))),
  ],

  wait: (scene, { text, may_take_back: mayTakeBack }, table) => [
    h("p.hg-prompt", {}, text),
    mayTakeBack && h("div.hg-actions", {}, h("button.hg-unseal", { onclick: () => table.send("undo") }, "Take back my answer")),
    scene.tick === null && h("p.hg-hint", {}, "Paused. Use Step, Round or Play to go on."),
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

// The line above the board: the game, the round, the players, and how to play.

import { h, markup, player } from "./dom.js";

export function tableHeader(table, tips) {
  const [status, seats] = [h("span.hg-status"), h("span.hg-seats")];
  const title = h("b.hg-title");
  const help = h("div.hg-help.hg-prose", { hidden: true, tabIndex: 0, role: "region", "aria-label": "How to play" });
  let latest = [];
  function toggle() {
    if (help.hidden) fillHelp(latest[0], latest[1]);
    how.setAttribute("aria-expanded", !help.toggleAttribute("hidden"));
  }
  const how = h("button.hg-link.hg-how", { onclick: toggle, "aria-expanded": false }, "How to play");
  const hide = h("button.hg-link.hg-hide", { onclick: () => table.send("hide"), title: "Show only what everyone knows (H)" }, "Hide my view");
  const element = h("div.hg-header", {}, title, status, how, seats);
  let seated = "";

  function fillHelp(scene, rulebook) {
    const more = scene.assisted ? " B lets a bot choose, H hides your view, U undoes, R redoes, full stop steps, F fills the screen, and the arrows move through time." : "";
    const keys = `Keys, once you have clicked the table: 1-9 choose, Tab and Space pick, Enter confirms, Esc passes, L repeats last time, T rotates a piece, and I explains the pieces one by one.${more}`;
    const wanted = h("input.hg-tips-wanted", { type: "checkbox", checked: tips.wanted(), onchange: () => tips.want(wanted.checked) });
    help.replaceChildren(h("div.hg-heading", {},
      h("label", {}, wanted, " Explain each kind of decision the first time"), h("button.hg-link", { onclick: toggle }, "Close")),
    markup("div", rulebook.how_to_play ?? ""),
    h("p.hg-hint", {}, "Point at anything on the board to see what it is. A dashed ring marks what has changed since your last move. ",
      "In the log, R is a rule of the designer's, and G is our ruling where those are silent."),
    h("p.hg-hint", {}, keys));
  }

  function draw(scene, rulebook) {
    [title.textContent, status.textContent] = [scene.title, scene.status];
    if (!scene.private) hide.remove();
    else if (!hide.isConnected) how.before(hide);
    if (seated !== (seated = JSON.stringify([scene.seats, scene.waiting]))) {
      seats.replaceChildren(...scene.seats.map((seat, number) =>
        h(scene.waiting.includes(number) ? "span.hg-seat.hg-waiting" : "span.hg-seat",
          { title: seat.bot ? `${seat.name}, the ${seat.bot} bot` : seat.name }, player(seat), seat.bot && h("small", {}, seat.bot))));
    }
    latest = [scene, rulebook];
  }

  return { element, help, draw };
}

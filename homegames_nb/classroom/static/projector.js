// The projector's page: the way in, every table's progress, and one table's public board.

import { follow, notify } from "./connection.js";
import { posterOf, roomStatus, tableCard } from "./overview.js";
import { mountBoard } from "../../ui/static/board.js";
import { h } from "../../ui/static/dom.js";

const PROJECTOR_REST_MS = 500;

export function projectorPage(main, key) {
  let chosen = 0; // With no table chosen, the way in fills the screen.
  let latest = null;
  const header = h("div.hg-header");
  const stage = h("div");
  const table = h("div");
  const cards = h("div.hg-table-cards");
  main.className = "hg-projector";
  main.replaceChildren(h("div.hg-game", {}, header, stage), table, h("div.hg-game", {}, cards));
  const board = mountBoard(table, () => {});

  function choose(number) {
    chosen = number;
    show(...latest);
    following.again();
  }

  function show({ room, scene }, rulebook) {
    latest = [{ room, scene }, rulebook];
    const back = h("button.hg-link", { onclick: () => choose(0) }, "Show the way in");
    header.replaceChildren(h("b.hg-title", {}, chosen ? `Table ${chosen}` : room.title), h("span.hg-status", {}, roomStatus(room)),
      chosen ? back : h("span.hg-hint", {}, "Click a table to see its board"));
    stage.replaceChildren(chosen ? "" : posterOf(room.poster, "Take a seat"));
    table.hidden = !chosen;
    if (chosen) board.draw(scene, rulebook);
    cards.replaceChildren(...room.tables.map((one) => h("button.hg-pick", { onclick: () => choose(one.number), "aria-pressed": one.number === chosen }, tableCard(one))));
  }

  function ended({ status, text }) {
    main.replaceChildren();
    notify([401, 404].includes(status) ? "The room is closed." : text);
  }

  const following = follow(key, () => ({ table: chosen || 1 }), show, ended, PROJECTOR_REST_MS);
  return following.stop;
}

// The log, newest at the foot, with each line's rule a click away.

import { h, ruleChip } from "./dom.js";

export function logFor(scene, table, rulebook) {
  const rows = [];
  if (scene.earlier) {
    rows.push(h("button.hg-link.hg-more", { onclick: () => table.send("more") }, `${scene.earlier} earlier lines`));
  }
  let round = null;
  for (const line of scene.log) {
    if (line.round !== round) rows.push(h("div.hg-round-mark", {}, line.round ? `Round ${line.round}` : "Set-up"));
    round = line.round;
    const words = line.parts.map((part) => (typeof part === "number" ? h("b", {}, scene.seats[part].name) : part));
    const row = h(line.private ? "div.hg-line-of-log.hg-private" : "div.hg-line-of-log", {},
      h("span", { title: line.private ? "Not everyone sees this line" : null }, words),
      ruleChip(line.rule, rulebook, () => row));
    rows.push(row);
  }
  return rows;
}

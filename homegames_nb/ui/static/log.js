// The log, newest at the foot, with each line's rule a click away.

import { h, ruleChip, unbroken } from "./dom.js";

export function logFor(scene, table, rulebook) {
  const rows = [];
  if (scene.earlier) {
    rows.push(h("button.hg-link.hg-more", { onclick: () => table.send("more") }, `${scene.earlier} earlier lines`));
  }
  let round = null;
  for (const line of scene.log) {
    if (line.round !== round) rows.push(h("div.hg-round-mark", {}, line.round ? `${scene.round_name} ${line.round}` : "Set-up"));
    round = line.round;
    const words = line.parts.map((part) => (typeof part === "number" ? h("b", {}, scene.seats[part].name) : unbroken(part)));
    const row = h(`div.hg-line-of-log${line.private ? ".hg-private" : ""}${line.step >= (scene.since ?? Infinity) ? ".hg-fresh" : ""}`, {},
      h("span", { title: line.private ? "Not everyone sees this line" : null }, words),
      ruleChip(line.rule, rulebook, () => row));
    rows.push(row);
  }
  return rows;
}

// Who has gained and lost since the viewer's last move. The log's lines since then have a bar beside them.
export function recapOf({ since, gains, seats, viewer }) {
  if ((since ?? null) === null) return ["What has happened"];
  const own = gains.filter(([seat]) => seat === viewer);
  const changes = [...own, ...gains.filter(([seat]) => seat !== viewer)].map(([seat, words]) =>
    h("span.hg-gain", {}, seat === viewer ? "you" : seats[seat].name, " ", h("b", {}, words)));
  return [changes.length ? "Since your last move:" : "Since your last move", ...changes.flatMap((change) => [" ", change])];
}

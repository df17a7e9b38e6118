// The parts of a room's overview that the dashboard and the projector share.

import { h, markup, player } from "../../ui/static/dom.js";

export function posterOf({ link, qr, address, code }, heading) {
  return h("div.hg-poster", {},
    markup("div.hg-qr", qr),
    h("div", {},
      h("b.hg-poster-heading", {}, heading),
      h("p.hg-by-link", {}, "Scan this, or open ", h("a.hg-invitation", { href: link, target: "_blank", rel: "noopener" }, link)),
      h("p", {}, "Or type the code at ", h("b.hg-address", {}, address)),
      h("p.hg-code", {}, h("span", {}, code.slice(0, 3)), h("span", {}, code.slice(3)))));
}

// `beside(seat, place)` gives whatever follows a seat's name, and `foot` ends the card.
export function tableCard(table, beside = null, foot = null) {
  const note = (seat) => [seat.bot && `${seat.bot} bot`, seat.thinking && "thinking", seat.won && "won"].filter(Boolean).join(", ");
  return h("div.hg-table-card", { "data-table": table.number },
    h("div.hg-heading", {}, h("b", {}, `Table ${table.number}`), h("span.hg-status", {}, table.progress)),
    table.seats.map((seat, place) =>
      h(`div.hg-chair${seat.thinking ? ".hg-waiting" : ""}${seat.student || seat.bot ? "" : ".hg-empty"}`, { "data-seat": place },
        player(seat), h("small", {}, note(seat)), beside?.(seat, place))),
    foot);
}

export function roomStatus({ state, students }) {
  return `${students} ${students === 1 ? "student" : "students"}${state === "open" ? "" : ` · ${state}`}`;
}

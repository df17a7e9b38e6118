// The teacher's dashboard. Its clicks go to the kernel, and never to the class page's routes.

import { posterOf, roomStatus, tableCard } from "./overview.js";
import { h } from "../../ui/static/dom.js";
import { download } from "../../ui/static/download.js";
import { widget } from "../../ui/static/jupyter.js";

const NEWS_MS = 1000;

function opinionsOf(opinions) {
  const row = (tag, ...cells) => h("tr", {}, cells.map((cell) => h(tag, {}, String(cell))));
  return h("table.hg-opinions", { hidden: !opinions.length },
    h("caption", {}, "For the designer"),
    row("th", "Fun, of 5", "Hardest to understand", "One thing to change"),
    opinions.map(({ fun, hardest, change }) => row("td", fun, hardest, change)));
}

function render({ model, el }) {
  const root = h("div.hg-game.hg-overview");
  el.append(root);
  const send = (type, more) => model.send({ type, ...more });
  const press = (kind, text, title, more) => h(`button.hg-link.hg-${kind}-control`, { title, onclick: () => send(kind, more) }, text);
  const drawn = new Map(); // A part is replaced only when it changes, so that a click or a selection in it survives.
  function part(key, data, make) {
    const json = JSON.stringify(data);
    if (drawn.get(key)?.json !== json) drawn.set(key, { json, element: make() });
    return drawn.get(key).element;
  }
  function fill(parent, children) {
    children.forEach((child, place) => {
      const present = parent.children[place];
      if (!present) parent.append(child);
      else if (present !== child) present.replaceWith(child);
    });
  }

  function controls({ state, projector }, waiting) {
    const action = (kind, text, title, classes = "") => h(`button.hg-${kind}-control${classes}`, { title, onclick: () => send(kind) }, text);
    const close = ({ target }) => {
      if (target.dataset.asked) send("close");
      target.dataset.asked = target.textContent = "Click again to close it for good";
    };
    return h("div.hg-actions", {},
      state !== "closed" && [
        waiting && action("start", "Start with bots in the empty seats", "A full table starts by itself. Tables with the same hands wait for each other", ".hg-primary"),
        state === "paused" ? action("resume", "Resume", "", ".hg-primary") : action("pause", "Pause", "Nobody can move until you resume"),
        h("button.hg-projector-control", { title: "Public information only, in a new tab", onclick: () => window.open(projector, "_blank", "noopener") }, "Projector view"),
        h("button.hg-close-control", { onclick: close }, "Close the room"),
      ],
      action("download", "Download the room", "Every table, as one file"));
  }

  function wayIn({ poster, addresses, notice }) {
    const choice = h("select", { "aria-label": "Address", onchange: () => send("address", { address: choice.value }) },
      addresses.map((address) => h("option", { selected: address === poster?.address }, address)));
    return h("div", {},
      poster && posterOf(poster, "Students join here"),
      poster && addresses.length > 1 && h("label.hg-hint", {}, "If their devices cannot reach it, try another of this computer's addresses: ", choice),
      notice && h("p.hg-banner", {}, notice));
  }

  function card(table, closed, fault) {
    const beside = (seat, place) => {
      const which = { table: table.number, seat: place };
      const rename = () => {
        const name = prompt("Another name for this student", seat.name);
        if (name) send("rename", { ...which, name });
      };
      const reissue = () => {
        const question = seat.student ? `Shut ${seat.name} out of seat ${place + 1} at table ${table.number}, and make a new code for it?`
          : `Make a code that gives one student seat ${place + 1} at table ${table.number}?`;
        if (confirm(question)) send("reissue", which);
      };
      return !closed && h("span.hg-chair-controls", {},
        seat.student && h("button.hg-link.hg-rename-control", { title: "Rename", "aria-label": "Rename", onclick: rename }, "✎"),
        !table.over && [
          h("button.hg-link.hg-reissue-control", { title: "A new code for this seat", onclick: reissue }, "Reissue"),
          !seat.bot && press("bot", "To bot", "A bot plays this seat", which),
          seat.bot && seat.student && press("back", "Give back", "Its student plays again", which),
        ]);
    };
    const which = { table: table.number };
    return tableCard(table, beside, [
      fault && h("p.hg-complaint", {}, fault),
      table.running && h("div.hg-chair-controls", {},
        (closed || table.over) && press("debrief", "Replay it below", "From the first move, with every secret", which),
        press("save", "Download the game", "An ordinary saved game, with every secret", which))]);
  }

  const cards = h("div.hg-table-cards");
  function draw() {
    const room = model.get("room");
    if (!room.tables) return; // It has not reached the page yet.
    const { title, state, students, projector, poster, addresses, notice, reissued, faults, opinions } = room;
    const waiting = room.tables.some((table) => !table.running && table.seats.some((seat) => seat.student));
    fill(cards, room.tables.map((table) => part(table.number, [table, state, faults], () => card(table, state === "closed", faults[table.number]))));
    fill(root, [
      part("header", [state, students], () => h("div.hg-header", {}, h("b.hg-title", {}, title), h("span.hg-status", {}, roomStatus(room)))),
      part("way in", [poster, addresses, notice], () => wayIn(room)),
      part("controls", [state, waiting, projector], () => controls(room, waiting)),
      part("reissued", reissued, () => h("div.hg-reissued", {}, reissued.map((one) =>
        posterOf(one, `For one student: ${room.tables[one.table - 1].seats[one.seat].name}'s place at table ${one.table}`)))),
      cards,
      part("opinions", opinions, () => opinionsOf(opinions)),
    ]);
    root.dataset.state = state;
  }

  const downloaded = (message, buffers) => download(message.name, buffers[0]);
  model.on("change:room", draw);
  model.on("msg:custom", downloaded);
  draw();
  send("hello", { origin: location.origin });
  const timer = setInterval(() => root.checkVisibility?.() !== false && model.get("room").state !== "closed" && send("news"), NEWS_MS);
  return () => {
    clearInterval(timer);
    model.off("msg:custom", downloaded);
  };
}

export default widget({ render });

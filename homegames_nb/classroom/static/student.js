// A student's page: the form that joins a room, and then their seat.

import { follow, notify, request } from "./connection.js";
import { opinionForm } from "./opinion.js";
import { mountBoard } from "../../ui/static/board.js";
import { h, withStorage } from "../../ui/static/dom.js";

const MOST_LOG_LINES = 1920;
const SLOW_MS = 1000;

// Storage may be forbidden. Then the seat lasts as long as the page does.
const remembered = {
  key: (name) => `homegames:${location.pathname}:${name}`,
  get: (name) => withStorage((storage) => storage.getItem(remembered.key(name))) ?? "",
  set: (name, value) => withStorage((storage) => storage.setItem(remembered.key(name), value)),
};

// A reload returns to the seat, and so does the room's link, even after joining by code. Another link asks for a name.
export function studentPage(main, key) {
  const secret = remembered.get(key ? `seat:${key}` : "seat");
  return secret ? seatPage(main, secret) : joinPage(main, key);
}

function joinPage(main, key) {
  const name = h("input", { name: "name", required: true, maxLength: 40, autocomplete: "given-name", value: remembered.get("name") });
  const code = h("input", { name: "code", required: true, maxLength: 20, autocomplete: "off", autocapitalize: "characters", spellcheck: false });
  const button = h("button.hg-primary", {}, "Take a seat");
  let leave = () => {};
  async function join(event) {
    event.preventDefault();
    button.disabled = true;
    const response = await request("join", "", { code: key || code.value, name: name.value });
    button.disabled = false;
    notify(response?.ok ? "" : response?.text ?? "The server cannot be reached. Try again.");
    if (response?.status === 403 && key) leave = joinPage(main, "");
    if (!response?.ok) return;
    const { secret, keys } = JSON.parse(response.text);
    remembered.set("name", name.value);
    remembered.set("seat", secret);
    history.replaceState(null, "", key ? `#${key}` : location.pathname);
    for (const one of keys) remembered.set(`seat:${one}`, secret);
    leave = seatPage(main, secret);
  }
  main.replaceChildren(h("form.hg-game.hg-join", { onsubmit: join },
    h("h1", {}, "Join the game"),
    !key && h("label", {}, "The code on the screen", code),
    h("label", {}, "Your name", name),
    h("div.hg-actions", {}, button)));
  return () => leave();
}

function seatPage(main, secret) {
  let logLines = 30;
  let answering = null; // The question whose answer is on its way. The next can arrive before the reply does.
  let shown = null; // The question on the page.
  let asking = null; // The scene whose form is on the page.
  let closed = false; // If so, the game stays on the page after the server has let the room go.
  let leave = () => following.stop();

  async function post({ type, value, question }) {
    if (type === "more") {
      logLines = Math.min(4 * logLines, MOST_LOG_LINES);
      following.again();
    } else if (question !== answering && ["answer", "plan", "back", "afresh", "suggest", "again", "commit", "undo"].includes(type)) {
      answering = question;
      const slow = setTimeout(() => question === shown && notify("Sending your move…"), SLOW_MS);
      const response = await request("move", secret, { type, value, question }, AbortSignal.timeout(10_000));
      clearTimeout(slow);
      if (question !== answering) return;
      answering = null;
      if (!response?.ok) board.table.forgetStep();
      notify(response?.ok ? "" : response?.text ?? "That may not have arrived. If the question is still here, answer it again.");
    }
  }

  async function objectionTo(value, question) {
    const response = await request("move", secret, { type: "try", value, question });
    return response?.status === 422 ? response.text : "";
  }

  const zoom = h("button.hg-link.hg-zoom", { onclick: () => { zoom.textContent = main.classList.toggle("hg-zoomed") ? "Fit the board" : "Enlarge the board"; } }, "Enlarge the board");
  const table = h("div");
  main.className = "";
  const stranger = h("button.hg-link.hg-stranger", { onclick: giveUp }, "Not you? Join under your own name");
  main.replaceChildren(table, stranger);
  const board = mountBoard(table, post, objectionTo);
  table.querySelector(".hg-how").after(zoom);

  const opinion = opinionForm(secret);

  function show(scene, rulebook) {
    const asked = ["decide", "plan"].includes(scene.panel.kind);
    if (scene.question !== shown) notify("");
    shown = scene.question;
    // During a pause the form stays, as it was filled in.
    const held = scene.paused && !scene.closed && asking?.question === scene.question;
    if (!held) asking = asked ? scene : null;
    board.draw(held ? { ...asking, held: scene.panel.text } : scene, rulebook);
    closed = scene.closed;
    if (closed) stranger.textContent = "This room is closed. Join another";
    if (scene.panel.kind === "end" && !opinion.isConnected) table.querySelector(".hg-panel").before(opinion); // A redraw leaves it open.
    document.title = `${asked ? "Your move · " : ""}${scene.title}`;
  }

  // For the next student at a shared computer. Until they join, a reload still returns to this seat.
  function giveUp() {
    following.stop();
    ended({ text: "" });
  }

  // The secret is kept, in case the room is only out of reach for a while.
  function ended({ text }) {
    board.close();
    document.title = "homegames";
    leave = joinPage(main, "");
    notify(text);
  }

  const following = follow(secret, () => ({ log: logLines }), show, (response) => closed || ended(response));
  return () => leave();
}

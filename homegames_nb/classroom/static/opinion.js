// Three questions for the designer, offered once the game is over.

import { notify, request } from "./connection.js";
import { h } from "../../ui/static/dom.js";

export function opinionForm(secret) {
  const fun = [1, 2, 3, 4, 5].map((value) => h("label", {}, h("input", { type: "radio", name: "fun", value, required: true }), String(value)));
  const asked = (name, words) => h("label", {}, words, h("textarea", { name, maxLength: 500, rows: 2 }));
  const complaint = h("p.hg-complaint", { role: "alert" });
  async function send(event) {
    event.preventDefault();
    const answers = Object.fromEntries(new FormData(form));
    const response = await request("opinion", secret, { ...answers, fun: Number(answers.fun) });
    complaint.textContent = response?.ok ? "" : response?.text ?? "The server cannot be reached. Try again.";
    if (!response?.ok) return;
    dialog.close();
    open.textContent = "Change my answers for the designer";
    notify("Thank you. Your answers are shown without your name.");
  }
  const form = h("form", { onsubmit: send },
    h("fieldset", {}, h("legend", {}, "How much fun was it? 5 is the most."), fun),
    asked("hardest", "What was hardest to understand?"),
    asked("change", "What one thing would you change?"),
    complaint,
    h("div.hg-actions", {}, h("button.hg-primary", {}, "Send"), h("button", { type: "button", onclick: () => dialog.close() }, "Not now")));
  const dialog = h("dialog.hg-opinion", { "aria-label": "For the designer" }, form);
  const open = h("button.hg-primary.hg-opine", { onclick: () => dialog.showModal() }, "Three questions for the designer");
  return h("div", {}, h("div.hg-actions", {}, open), dialog);
}

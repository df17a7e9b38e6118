// A control for each kind of decision. `table.spots(map)` makes places on the board act as buttons.

import { chooser, groupBy, optionButton, placer } from "./choosing.js";
import { h, unbroken } from "./dom.js";

const TRY_MS = 200; // After the last change to a form, before the rules are asked about it.

// The fields below each give an element, their value, what is wrong with it if anything is, and the things
// that it names, in words.

function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

function choiceField(form, changed, table) {
  const showChoice = () => {
    form.options.forEach((option) => table.mark(option.spot, false));
    table.mark(chosen().spot, true);
  };
  const onchange = () => {
    showChoice();
    changed();
  };
  const select = h("select", { "aria-label": form.prompt, onchange }, form.options.map((option) =>
    h("option", {}, [option.text, option.detail].filter(Boolean).join(": "))));
  select.selectedIndex = Math.max(0, form.options.findIndex((option) => same(option.answer, form.initial)));
  const chosen = () => form.options[select.selectedIndex];
  table.spots(new Map(form.options.flatMap((option, place) => (option.spot ? [[option.spot, {
    hint: option.text,
    act() {
      select.selectedIndex = place;
      onchange();
    },
  }]] : []))));
  showChoice();
  return { element: select, value: () => chosen().answer, fault: () => "", things: () => (chosen().answer === null ? [] : [chosen().text]) };
}

function money(pattern, amount) {
  return pattern.replace(/\{[^}]*\}/, Number(amount).toLocaleString("en"));
}

function amountField(form, changed) {
  if (!form.range) return { element: h("span"), value: () => null, fault: () => "", things: () => [] };
  const { low, high, step } = form.range;
  const limits = { min: low, max: high, step, "aria-label": form.prompt, value: Math.min(high, Math.max(low, form.initial ?? low)) };
  const copy = (from, to) => () => {
    to.value = from.value;
    changed();
  };
  const slider = h("input", { type: "range", ...limits });
  const box = h("input", { type: "number", ...limits, required: true });
  slider.oninput = copy(slider, box);
  box.oninput = copy(box, slider);
  const span = `${money(form.pattern, low)} to ${money(form.pattern, high)}${step > 1 ? `, in steps of ${step.toLocaleString("en")}` : ""}`;
  return {
    element: h("div.hg-amount", {}, slider, box, h("span.hg-hint", {}, span)),
    value: () => Number(box.value),
    fault: () => (box.checkValidity() ? "" : `Name ${span}.`),
    summary: () => money(form.pattern, box.value),
    things: () => (Number(box.value) ? [money(form.pattern, box.value)] : []),
  };
}

function countFault(count, { least, most }, verb) {
  if (count >= least && count <= most) return "";
  return `${verb} ${least === most ? least : `from ${least} to ${most}`}; you have ${count}.`;
}

function several(count, text) {
  if (text === "$1") return `$${count}`;
  return count > 1 ? `${count} × ${text}` : text;
}

function subsetField(form, changed, table) {
  const picked = new Set();
  const toggle = (place) => {
    if (!picked.delete(place)) picked.add(place);
    showPick(place);
    changed();
  };
  const showPick = (place) => {
    buttons[place].setAttribute("aria-pressed", picked.has(place));
    table.mark(form.options[place].spot, picked.has(place));
  };
  for (const item of form.initial ?? []) {
    picked.add(form.options.findIndex((option, place) => !picked.has(place) && same(option.answer, item)));
  }
  picked.delete(-1);
  const buttons = form.options.map((option, place) => optionButton(option, () => toggle(place), table));
  buttons.forEach((_, place) => showPick(place));
  // Where equal items share a spot, each click picks one more, and then all are put back.
  table.spots(new Map([...groupBy(form.options, "spot")].map(([spot, alike]) => {
    const places = alike.map((option) => form.options.indexOf(option));
    const act = () => {
      const next = places.find((place) => !picked.has(place));
      (next === undefined ? places : [next]).forEach(toggle);
    };
    return [spot, { hint: alike[0].text, act, repeats: alike.length > 1 }];
  })));
  return {
    element: h("div.hg-chips", {}, buttons.length ? buttons : h("span.hg-hint", {}, "There are none.")),
    value: () => [...picked].map((place) => form.options[place].answer),
    fault: () => countFault(picked.size, form, "Pick"),
    summary: () => `${picked.size} picked`,
    things: () => [...groupBy(form.options.filter((_, place) => picked.has(place)), "text")]
      .map(([text, alike]) => several(alike.length, text)),
  };
}

// A click on a target's place on the board adds one to it.
function allocationField(form, changed, table) {
  const boxes = form.options.map((option) =>
    h("input", { type: "number", min: 0, max: option.limit, value: form.initial?.[option.answer] ?? 0, required: true, "aria-label": option.text, oninput: update }));
  const total = () => boxes.reduce((sum, box) => sum + Number(box.value), 0);
  const nudge = (place, by) => h("button.hg-nudge", {
    "aria-label": `${by > 0 ? "One more" : "One fewer"}: ${form.options[place].text}`,
    onclick() {
      boxes[place].stepUp(by);
      update();
    },
  }, by > 0 ? "+" : "−");
  const [fewer, more] = [-1, 1].map((by) => boxes.map((_, place) => nudge(place, by)));
  function showLimits() {
    form.options.forEach((option, place) => {
      const share = Number(boxes[place].value);
      fewer[place].disabled = share <= 0;
      more[place].disabled = share >= option.limit || total() >= form.most;
      table.mark(option.spot, share > 0);
    });
  }
  function update() {
    showLimits();
    changed();
  }
  table.spots(new Map(form.options.flatMap((option, place) =>
    (option.spot ? [[option.spot, { hint: `One more: ${option.text}`, act: () => more[place].click(), repeats: true }]] : []))));
  showLimits();
  const rows = form.options.map((option, place) => h("div.hg-share", { title: option.detail },
    h("span", {}, option.text, option.detail && h("span.hg-detail", {}, " ", unbroken(option.detail))), fewer[place], boxes[place], more[place]));
  return {
    element: h("div.hg-allocation", {}, rows),
    value: () => Object.fromEntries(form.options.map((option, place) => [option.answer, Number(boxes[place].value)])),
    fault() {
      const wrong = form.options[boxes.findIndex((box) => !box.checkValidity())];
      if (wrong) return `${wrong.text} takes 0 to ${wrong.limit}.`;
      if (form.taken.includes(total())) return `A total of ${total()} is taken. Choose another.`;
      const used = boxes.filter((box) => box.value > 0).length;
      if (used > (form.most_targets ?? used)) return `Use at most ${form.most_targets} of these.`;
      return countFault(total(), form, "Share out");
    },
    summary: () => `${total()} of ${form.most}`,
    things: () => form.options.flatMap((option, place) =>
      (boxes[place].value > 0 ? [several(Number(boxes[place].value), option.text)] : [])),
  };
}

function formField(form, changed, table) {
  const fields = form.fields.map((field) => {
    if (!field.pass) return FIELDS[field.kind](field, changed, table);
    const skip = h("input", { type: "checkbox", checked: Boolean(field.skipped), onchange: changed });
    const made = FIELDS[field.kind](field, () => {
      skip.checked = false;
      changed();
    }, table);
    return {
      element: h("div.hg-optional", {}, made.element, h("label", {}, skip, field.pass)),
      value: () => (skip.checked ? null : made.value()),
      fault: () => (skip.checked ? "" : made.fault()),
      things: () => (skip.checked ? [] : made.things()),
    };
  });
  const faultOf = (field, place) => field.fault() && `${form.fields[place].prompt.replace(/[.:]?$/, ":").replace("?:", "?")} ${field.fault()}`;
  return {
    element: h("div.hg-fields", {}, fields.map((field, place) =>
      h(form.fields[place].topic === form.terms?.gives[0] && place ? "fieldset.hg-given" : "fieldset", {}, h("legend", {}, unbroken(form.fields[place].prompt)), field.element))),
    inBrief: () => fields.map((field, place) => `${form.fields[place].topic.replaceAll("_", " ")}: ${field.things().join(", ") || "none"}`).join(" · "),
    value: () => Object.fromEntries(fields.map((field, place) => [form.fields[place].topic, field.value()])),
    fault: () => fields.map(faultOf).find(Boolean) ?? "",
    things: (topics) => fields.flatMap((field, place) => (!topics || topics.includes(form.fields[place].topic) ? field.things() : [])),
  };
}

// An offer as it stands, from the side of the seat that is writing it.
function dealInWords({ gets, gives }, field) {
  const list = new Intl.ListFormat("en-GB");
  return [["You get", gets], ["You give", gives]].flatMap(([side, topics]) =>
    [h("span.hg-hint", {}, side), h("b", {}, list.format(field.things(topics)) || "nothing")]);
}

const FIELDS = { choose: choiceField, amount: amountField, subset: subsetField, allocation: allocationField, form: formField };

// The same form, filled in with an answer.
export function filledWith(form, answer) {
  if (form.kind !== "form") return { ...form, initial: answer ?? form.initial, skipped: answer === null };
  return { ...form, fields: form.fields.map((field) => filledWith(field, answer[field.topic])) };
}

export function control(form, submit, table) {
  if (form.kind === "choose") return (form.options.some((option) => option.facing) ? placer : chooser)(form, submit, table);
  const confirm = h("button.hg-primary.hg-confirm", { onclick: () => submit(field.value()) });
  const complaint = h("p.hg-complaint", { role: "status" });
  const deal = form.terms ? h("div.hg-deal") : h("p.hg-hint.hg-in-brief"); // For where the fields must scroll.
  let trying = null;
  function object(words) {
    complaint.textContent = words;
    confirm.disabled = Boolean(words);
    confirm.textContent = field.summary && !words ? `Confirm ${field.summary()}` : form.terms?.send ?? "Confirm";
  }
  function changed() {
    deal.replaceChildren(...(form.terms ? dealInWords(form.terms, field) : [field.inBrief?.() ?? ""]));
    object(field.fault());
    clearTimeout(trying);
    delete confirm.dataset.trying; // While it is there, the rules may yet object.
    if (confirm.disabled) return;
    const answer = field.value();
    if (form.feeds) table.amountChanged?.(form, answer);
    for (const part of form.fields ?? []) if (part.feeds) table.amountChanged?.({ why: part.why || form.why, feeds: part.feeds }, answer[part.topic]);
    if (!form.judged) return;
    confirm.dataset.trying = "";
    trying = setTimeout(async () => {
      const objection = confirm.isConnected && await table.objectionTo(answer);
      delete confirm.dataset.trying;
      if (objection && same(answer, field.value())) object(objection);
    }, TRY_MS);
  }
  const field = FIELDS[form.kind](form, changed, table);
  changed();
  const pass = form.pass && h("button.hg-pass", { onclick: () => submit(null) }, form.pass);
  return h(form.terms ? "div.hg-control.hg-offer" : "div.hg-control", {}, field.element,
    h("div.hg-form-foot", {}, complaint, deal, h("div.hg-actions", {}, pass, confirm)));
}

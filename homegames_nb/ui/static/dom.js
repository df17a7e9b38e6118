// Building elements. Strings always become text; only `markup` takes HTML, and only from our own drawing code.

export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

export function markup(tag, html) {
  return h(tag, { innerHTML: html });
}

// Text in which an amount never parts from its sign at the end of a line.
export function unbroken(text) {
  return String(text).split(/([−+][$€£]?\d[\d,.]*)/).map((part, place) => (place % 2 ? h("span.hg-signed", {}, part) : part));
}

export function svgElement(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Makes a part of a picture a button. Its name ends with what is written on it, so that it can be asked for by voice.
export function makeButton(part, name) {
  const attributes = { tabindex: 0, role: "button", "data-hint": name, "aria-label": `${name}. ${part.textContent}` };
  for (const [attribute, value] of Object.entries(attributes)) part.setAttribute(attribute, value);
}

// Storage may be full or forbidden. Nothing that matters depends on it.
export function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

export function player(seat) {
  return h("span.hg-player", {}, markup("span", seat.badge), h("span.hg-name", {}, seat.name));
}

// The number of a rule, which opens its text below `anchor` when clicked.
export function ruleChip(number, rulebook, anchor) {
  const rule = rulebook.rules?.[number];
  if (!rule) return number && h("span.hg-rule", {}, number);
  let shown = null;
  const chip = h(rule.ours ? "button.hg-rule.hg-ours" : "button.hg-rule", {
    title: `${rule.source}. Click to read it.`,
    "aria-expanded": false,
    onclick() {
      shown?.remove();
      shown = shown ? null : h("div.hg-rule-text", {}, h("b", {}, `${number} · ${rule.source}`), markup("div", rule.html));
      chip.setAttribute("aria-expanded", Boolean(shown));
      if (shown) {
        anchor().after(shown);
        shown.scrollIntoView({ block: "nearest" });
      }
    },
  }, number);
  return chip;
}

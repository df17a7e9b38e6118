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

export function player(seat) {
  return h("span.hg-player", {}, markup("span", seat.badge), seat.name);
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

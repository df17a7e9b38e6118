// One choice among options: as buttons, as places on the board, or as the place and the facing of a piece.

import { h, markup, unbroken } from "./dom.js";

const MOST_BUTTONS = 9;

const isClosing = (option) => option.answer === null || option.closing;

export function optionButton(option, onclick, table) {
  const point = (on) => () => table.point(option.spot, on, option.ghost);
  return h(
    `button.hg-option${option.answer === null ? ".hg-pass" : ""}${isClosing(option) ? ".hg-closing" : ""}`,
    { onclick, title: option.detail || null, onmouseenter: point(true), onmouseleave: point(false), onfocus: point(true), onblur: point(false) },
    h("span.hg-text", {}, unbroken(option.text)),
    option.detail && h("span.hg-detail", {}, unbroken(option.detail)),
  );
}

export function groupBy(options, key) {
  const groups = new Map();
  for (const option of options) {
    if (option[key]) groups.set(option[key], [...(groups.get(option[key]) ?? []), option]);
  }
  return groups;
}

// One click answers. A long list folds into its groups, or leaves the choice to the board.
export function chooser(form, submit, table) {
  const list = h("div.hg-options");
  const choose = (option, spot) => (option.warning ? warn(option) : submit(option.answer, spot));
  const warn = ({ text, warning, answer }) => fill([h("p.hg-complaint.hg-warning", { role: "alert" }, warning),
    optionButton({ text: `Yes: ${text}` }, () => submit(answer), table), optionButton({ text: "Back", answer: null }, showAll, table)]);
  const buttons = (options) => options.map((option) => {
    const button = optionButton(option, () => choose(option), table);
    if (form.feeds) for (const name of ["mouseenter", "focus"]) button.addEventListener(name, () => table.amountChanged?.(form, option.answer, { passing: true }));
    return button;
  });
  const fill = (children) => {
    const closing = children.filter((child) => child.matches(".hg-closing")); // They go last, where they stay in view.
    list.replaceChildren(...children.filter((child) => !closing.includes(child)), ...closing);
    list.classList.toggle("hg-many", children.length > MOST_BUTTONS);
    table.renumber();
  };
  const narrow = (options) => fill([...buttons(options), optionButton({ text: "Back", answer: null }, showAll, table)]);
  const fold = (text, detail, options) => optionButton({ text: `${text} …`, detail }, () => narrow(options), table);
  const spots = groupBy(form.options, "spot");
  function showAll() {
    const groups = groupBy(form.options, "group");
    if (form.options.length <= MOST_BUTTONS) fill(buttons(form.options));
    else if (groups.size) {
      fill(form.options.flatMap((option) => {
        const alike = groups.get(option.group) ?? [option];
        if (alike[0] !== option) return [];
        return alike.length > 1 ? fold(option.group, `${alike.length} choices`, alike) : buttons(alike);
      }));
    } else if (form.onBoard || spots.size > 2 * MOST_BUTTONS) {
      const hint = h("p.hg-hint", {}, "Click a lit place on the board, or reach it with Tab.");
      fill([hint, ...buttons(form.options.filter((option) => !option.spot))]);
    } else fill(buttons(form.options));
  }
  table.spots(new Map([...spots].map(([spot, options]) => [spot, {
    hint: options.map((option) => [option.text, option.detail].filter(Boolean).join(": ")).join("\n"),
    ghost: options[0].ghost,
    act: () => (options.length > 1 ? narrow(options) : choose(options[0], spot)),
  }])));
  showAll();
  return list;
}

function outlineOf(ghost) {
  const picture = markup("span", '<svg aria-hidden="true"><path/></svg>');
  const shape = picture.querySelector("path");
  shape.setAttribute("d", ghost);
  requestAnimationFrame(() => {
    const { x, y, width, height } = shape.getBBox();
    picture.firstChild.setAttribute("viewBox", `${x - 3} ${y - 3} ${width + 6} ${height + 6}`);
  });
  return picture;
}

// Options name the way that the piece faces, and the board lights the places for one way at a time.
export function placer(form, submit, table) {
  const facings = [...groupBy(form.options, "facing")];
  const choices = h("div.hg-control");
  let current = 0;
  function face(place) {
    current = place % facings.length;
    buttons.forEach((button, number) => button.setAttribute("aria-pressed", number === current));
    table.unlight();
    const options = [...facings[current][1], ...form.options.filter((option) => !option.facing)];
    choices.replaceChildren(chooser({ options, onBoard: true }, submit, table));
    table.relight();
  }
  const buttons = facings.map(([name, [{ ghost }]], place) =>
    h("button.hg-facing", { title: name, "aria-label": name, onclick: () => face(place) }, ghost ? outlineOf(ghost) : name));
  const rotate = h("button.hg-rotate", { onclick: () => face(current + 1), title: "Or press T, or right-click the board" }, "↻ Rotate");
  face(0);
  return h("div.hg-control", {}, h("div.hg-facings", { hidden: facings.length < 2 }, buttons, rotate), choices);
}

// Choosing where a piece goes. Options name the way it faces; the board lights the places for one way at a time.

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

function placer(form, submit, table) {
  const facings = [...groupBy(form.options, "facing")];
  const choices = h("div");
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
  return h("div", {}, h("div.hg-facings", { hidden: facings.length < 2 }, buttons, rotate), choices);
}

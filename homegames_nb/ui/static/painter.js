// Puts a new drawing on the board by changing only what differs, since styling and laying out an element is what takes time.

import { markup } from "./dom.js";

function patchChildren(shown, fresh) {
  const [olds, news] = [[...shown.childNodes], [...fresh.childNodes]];
  news.forEach((node, place) => (olds[place] ? patch(olds[place], node) : shown.append(node)));
  for (const node of olds.slice(news.length)) node.remove();
}

function patchAttributes(shown, fresh) {
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const listening = shown.onclick || shown.onblur; // It would go on acting for the place that it was.
  if (shown.nodeName !== fresh.nodeName || shown.nodeType !== Node.ELEMENT_NODE || listening) shown.replaceWith(fresh);
  else {
    patchAttributes(shown, fresh);
    patchChildren(shown, fresh);
  }
}

function paintPart(group, part) {
  const fresh = group.cloneNode();
  fresh.innerHTML = part;
  patchChildren(group, fresh);
}

// A page that is out of sight before and after, and has no place to light up, can wait until somebody turns to it.
function staysHidden(group, before, after) {
  const opening = /^<g data-page="[^"]*" display="none">/.exec(after)?.[0];
  const hasSpots = after.includes("data-spot") || group.querySelector("[data-spot]");
  return opening && before?.startsWith(opening) && group.firstChild.hasAttribute("display") && !hasSpots;
}

// `svg.picture` writes each of its parts on a line of its own. A line that has not changed need not even be parsed.
export function boardPainter(board) {
  let drawn = [];
  let wanted = [];

  function paintParts(canWait) {
    const shown = board.firstElementChild;
    const groups = [...shown.children];
    wanted.forEach((part, place) => {
      const group = groups[place] ?? shown.appendChild(document.createElementNS(shown.namespaceURI, "g"));
      if (canWait(group, drawn[place], part)) return;
      paintPart(group, part);
      drawn[place] = part;
    });
    for (const group of groups.slice(wanted.length)) group.remove();
    drawn.length = wanted.length;
  }

  return {
    paint(svg) {
      const [frame, ...parts] = svg.split("\n");
      if (!frame.endsWith("<!--parts-->")) {
        board.innerHTML = svg;
        [drawn, wanted] = [[], []];
        return;
      }
      const empty = markup("template", frame).content.firstElementChild;
      if (drawn.length) patchAttributes(board.firstElementChild, empty);
      else board.replaceChildren(empty);
      wanted = parts.slice(0, -1);
      paintParts((group, before, after) =>
        (before === after ? !group.querySelector(".hg-legal, .hg-marked, .hg-pointed, .hg-toured") : staysHidden(group, before, after)));
    },
    paintHiddenPages: () => wanted.length && paintParts((_, before, after) => before === after),
  };
}

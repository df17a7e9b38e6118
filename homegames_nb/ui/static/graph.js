// A graph in the lens. Labels go wherever there is room, and pointing at a node shows its edges and lights the board.

import { h, svgElement } from "./dom.js";

const LABEL_PX = 11.5;
const FEW_EDGES = 10; // More than this show their labels only when pointed at,
const CROWD = 70; // and more than this are faint until then.
const SHAPES = { square: [4, 0.125, 1.27], diamond: [4, 0, 1.25], "triangle-up": [3, -0.25, 1.42], hexagon: [6, 0, 1.12], pentagon: [5, -0.25, 1.16] };

let ruler = null;
function widthOf(words) {
  ruler ??= Object.assign(document.createElement("canvas").getContext("2d"), { font: `${LABEL_PX}px Arial, Helvetica, sans-serif` });
  return ruler.measureText(words).width;
}

function outline({ shape, radius, colour }) {
  if (!SHAPES[shape]) return svgElement("circle", { r: radius, fill: colour });
  const [corners, start, reach] = SHAPES[shape];
  const angles = Array.from({ length: corners }, (_, corner) => 2 * Math.PI * (start + corner / corners));
  return svgElement("polygon", { points: angles.map((angle) => [Math.cos, Math.sin].map((part) => part(angle) * reach * radius)).join(" "), fill: colour });
}

function placedNodes({ nodes, aspect }, width, height) {
  const radius = nodes.length > 60 ? 4.5 : nodes.length > 24 ? 6.5 : 8;
  const lines = (node) => node.label.split("\n");
  const margin = aspect ? 40 : Math.min(130, width / 4);
  const room = [width - 2 * margin, height - 42];
  if (aspect) { // A map may be stretched, but not past recognition.
    room[0] = Math.min(room[0], 2.6 * aspect * room[1]);
    room[1] = Math.min(room[1], 2.6 * room[0] / aspect);
  }
  return nodes.map((node) => {
    const inside = node.label.length > 0 && node.label.length <= 2 && nodes.length <= 60;
    const [x, y] = [width, height].map((length, axis) => length / 2 + (node.at[axis] - 0.5) * room[axis]);
    return { ...node, x, y, inside, lines: lines(node), radius: Math.max(inside ? 9 : 3, radius * node.size) };
  });
}

// Keeps the boxes that are taken, and finds room for text. A node's name goes where fewest of the edges' `points` are.
function labeller(nodes, points, width, height) {
  const taken = nodes.map(({ x, y, radius }) => [x - radius, y - radius, x + radius, y + radius]);
  const free = ([left, top, right, bottom]) => left >= 0 && top >= 0 && right <= width && bottom <= height
    && !taken.some((box) => left < box[2] && box[0] < right && top < box[3] && box[1] < bottom);
  const crossed = ([left, top, right, bottom]) => points.filter(([x, y]) => left < x && x < right && top < y && y < bottom).length;
  return (lines, places, { crowded = false, offEdges = false }) => {
    const [across, down] = [Math.max(...lines.map(widthOf)) / 2 + 1, lines.length * 6];
    const boxes = places(across, down).map(([x, y]) => [x - across, y - down, x + across, y + down]);
    const found = crowded ? null : boxes.filter(free).map((box) => ({ box, count: offEdges ? crossed(box) : 0 })).sort((one, other) => one.count - other.count)[0]?.box;
    if (found) taken.push(found);
    const [left, top] = found ?? boxes[0];
    const x = Math.max(across, Math.min(left + across, width - across));
    return svgElement("text", { class: found ? "" : "hg-on-demand" },
      ...lines.map((line, place) => svgElement("tspan", { x, y: top + 10 + 12 * place }, line)));
  };
}

function curve(from, to, bend) {
  const handle = [(from.x + to.x) / 2 + bend * (to.y - from.y), (from.y + to.y) / 2 - bend * (to.x - from.x)];
  const at = (share) => ["x", "y"].map((axis, place) => (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * handle[place] + share ** 2 * to[axis]);
  return { path: `M${from.x} ${from.y}Q${handle} ${to.x} ${to.y}`, at };
}

function arrow(at, size) {
  const [[x, y], [onX, onY]] = [at(0.66), at(0.68)];
  const turn = Math.atan2(onY - y, onX - x) * 180 / Math.PI;
  return svgElement("path", { d: `M${size} 0L${-size} ${0.7 * size}v${-1.4 * size}z`, transform: `translate(${x} ${y}) rotate(${turn})`, class: "hg-arrow" });
}

export function drawGraph(place, graph, table) {
  if (!graph.nodes.length) return place.replaceChildren(h("p.hg-hint", {}, "There is nothing to draw in this position."));
  const kinds = new Map(graph.edges.filter(({ kind }) => kind).map(({ kind, colour }) => [kind, colour]));
  const legend = h("p.hg-legend", {}, [...kinds].map(([kind, colour]) => h("span", {}, h("i", { style: `background:${colour}` }), kind)));
  place.replaceChildren(legend);
  const [width, height] = [place.clientWidth, place.clientHeight - legend.offsetHeight];
  const nodes = placedNodes(graph, width, height);
  const pairs = new Set(graph.edges.map(({ ends }) => String(ends)));
  const curves = graph.edges.map(({ ends }) => {
    const [from, to] = ends.map((end) => nodes[end]);
    const inColumn = !graph.aspect && from.x === to.x;
    return curve(from, to, inColumn ? 0.45 : graph.directed && pairs.has(`${ends[1]},${ends[0]}`) ? 0.14 : 0);
  });
  const points = curves.length > CROWD ? [] : curves.flatMap(({ at }) => Array.from({ length: 30 }, (_, place) => at(place / 30)));
  const label = labeller(nodes, points, width, height);
  const names = nodes.map((node) => node.label && !node.inside && label(node.lines, (across, down) => {
    const { x, y, radius, at } = node;
    const [left, right] = [[x - radius - across - 2, y], [x + radius + across + 2, y]];
    const [above, below] = [[x, y - radius - down - 1], [x, y + radius + down + 1]];
    const corners = [left, right].flatMap(([side]) => [[side, y - down], [side, y + down]]);
    return [...(at[0] < 0.02 ? [left] : at[0] > 0.98 ? [right] : []), above, below, right, left, ...corners];
  }, { offEdges: true }));
  const edges = graph.edges.map((edge, number) => {
    const { path, at } = curves[number];
    const thick = 1 + 4 * edge.weight;
    const words = edge.label && label([edge.label], () => [0.45, 0.3, 0.8, 0.2].map(at), { crowded: graph.edges.length > FEW_EDGES });
    const line = svgElement("g", { class: "hg-edge", color: edge.colour, "data-tip": edge.details },
      svgElement("path", { d: path, "stroke-width": thick }), ...(graph.directed ? [arrow(at, 3 + thick)] : []));
    line.onpointerenter = () => table.pointAt(edge, true);
    line.onpointerleave = () => table.pointAt(edge, false);
    return { ends: edge.ends, line, words };
  });
  const drawing = svgElement("svg", { width, height, class: graph.edges.length > CROWD ? "hg-graph hg-crowd" : "hg-graph", role: "group" });
  const dots = nodes.map((node, number) => {
    const dot = svgElement("g", { class: "hg-node", transform: `translate(${node.x} ${node.y})`, role: "img", tabindex: number ? -1 : 0, "aria-label": node.details, "data-tip": node.details },
      svgElement("circle", { r: 12, fill: "transparent" }), outline(node), ...(node.inside ? [svgElement("text", { y: 4, style: `fill:${node.ink};stroke:none` }, node.label)] : []));
    const point = (on) => () => {
      drawing.classList.toggle("hg-pointing", on);
      const own = edges.filter(({ ends }) => ends.includes(number));
      for (const part of [names[number], ...own.flatMap(({ line, words }) => [line, words])]) if (part) part.classList.toggle("hg-near", on);
      table.pointAt(node, on);
    };
    Object.assign(dot, { onpointerenter: point(true), onfocus: point(true), onpointerleave: point(false), onblur: point(false) });
    dot.onkeydown = (event) => { // The graph is one stop for Tab, and the arrows go through its nodes.
      const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!by) return;
      event.stopPropagation();
      event.preventDefault();
      dots.at((number + by) % dots.length).focus();
    };
    return dot;
  });
  drawing.append(...edges.map(({ line }) => line).reverse(), ...dots, ...[...edges.map(({ words }) => words), ...names].filter(Boolean));
  place.prepend(drawing);
}

// What is wrong with the screen as the browser has laid it out. Each check gives a list of faults in words.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const boxOf = (part) => part.getBoundingClientRect();
const shown = (part) => boxOf(part).width > 0;
const named = (part) => part.dataset.spot ?? part.dataset.tab ?? (part.getAttribute("aria-label") || part.textContent).slice(0, 40);

// Whether a click somewhere on it would reach it, with no scrolling.
function reachable(part, same = (hit) => part.contains(hit), shares = [0.5, 0.3, 0.7, 0.1, 0.9]) {
  const { x, y, width, height } = boxOf(part);
  return shares.some((across) => shares.some((down) => same(document.elementFromPoint(x + across * width, y + down * height))));
}

function textFaults(svg) {
  const frame = boxOf(svg);
  const texts = all("text", svg).filter((text) => shown(text) && text.textContent.trim());
  const inks = texts.map((text) => {
    const { left, right, top, height } = boxOf(text);
    return { words: text.textContent, left: left + 1, right: right - 1, top: top + height / 4, bottom: top + 0.78 * height };
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = ({ left, right, top, bottom }) => left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
  const pixels = (text) => parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b);
  const isSymbol = (text) => !/\p{L}{3}/u.test(text.textContent);
  return [
    ...inks.flatMap((ink, place) => inks.slice(0, place).filter((other) => meet(ink, other)).map((other) => `overlap: ${other.words} | ${ink.words}`)),
    ...inks.filter(outside).map((ink) => `off the edge: ${ink.words}`),
    ...texts.filter((text) => pixels(text) < 10.95).slice(0, 3).map((text) => `text of ${pixels(text).toFixed(1)} px: ${text.textContent}`),
    ...texts.filter((text) => isSymbol(text) && !text.closest("[data-tip], [data-overlay]")).slice(0, 5).map((text) => `unexplained: ${text.textContent}`),
  ];
}

function targetFaults(parts) {
  const small = (part) => Math.min(boxOf(part).width, boxOf(part).height) < 23.95;
  const hits = (part) => (hit) => (part.dataset.spot ? hit?.closest(".hg-legal")?.dataset.spot === part.dataset.spot : part.contains(hit));
  return [
    ...parts.filter(small).slice(0, 3).map((part) => `target of ${Math.round(boxOf(part).width)} by ${Math.round(boxOf(part).height)}: ${named(part)}`),
    ...parts.filter((part) => !reachable(part, hits(part))).slice(0, 3).map((part) => `covered: ${named(part)}`),
  ];
}

function boardFaults() {
  const svg = document.querySelector(".hg-board svg");
  return [...textFaults(svg), ...targetFaults(all(".hg-legal, [data-tab]", svg).filter(shown))];
}

function decisionFaults() {
  const asked = document.querySelector(".hg-asked");
  const over = asked ? Math.max(asked.scrollHeight - asked.clientHeight, asked.scrollWidth - asked.clientWidth) : 0;
  if (over > 1) return [`the decision is ${over} px too large for the panel`];
  const controls = all(":is(.hg-panel, .hg-header, .hg-time, .hg-lens-head) :is(button, select, input:not([type=checkbox]), label)");
  return targetFaults(controls.filter(shown));
}

function roomFaults() {
  const least = { ".hg-log": 44, ".hg-lens-body": 90 };
  const cramped = ([selector, height]) => boxOf(document.querySelector(selector)).height < height || boxOf(document.querySelector(selector)).bottom > innerHeight;
  return Object.entries(least).filter(cramped).map(([selector]) => `no room for ${selector}`);
}

// The button that ends the decision, or the first choice where there is none.
function wayOnFaults() {
  const ways = all(".hg-confirm, .hg-commit, .hg-uncover, .hg-options > .hg-closing:last-child");
  const needed = ways.length ? ways : all(".hg-options > .hg-option").slice(0, 1);
  const cutOff = all(".hg-asked").filter((asked) => asked.scrollWidth > asked.clientWidth + 1 && getComputedStyle(asked).overflowX === "hidden");
  return [
    ...needed.filter((way) => !reachable(way, undefined, [0.5])).map((way) => `the way on is out of view: ${named(way)}`),
    ...cutOff.map((asked) => `${asked.scrollWidth - asked.clientWidth} px of the decision are cut off at the side`),
  ];
}

const faults = () => [...boardFaults(), ...decisionFaults(), ...roomFaults()];
const faultsBesideASidebar = () => [...boardFaults(), ...wayOnFaults()];

// Every page of the board, not only the one that is open.
function faultsOnEveryPage() {
  const found = faults();
  for (const tab of all(".hg-board [data-tab]")) {
    tab.onclick();
    found.push(...textFaults(document.querySelector(".hg-board svg")));
  }
  return [...new Set(found)];
}

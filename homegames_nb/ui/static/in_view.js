// Whatever appears is brought into view, and the table is sized to the notebook's window.

const NOTABLE = ".hg-screen, .hg-set-up, .hg-gallery, .hg-banner, .hg-asking, .hg-resume-bar, .hg-findings, .hg-overview";
const WATCH_MS = 20_000; // After a click, for what it brings.
const SETTLE_AFTER_MS = 1500; // After the last cell has run, Jupyter may still scroll.
const OWN_SCROLLING = ["wheel", "touchmove", "keydown", "pointerdown", "click"];

const scrollerOf = (element) => element.closest(".jp-WindowedPanel-outer");
const isShown = (element) => element.getBoundingClientRect().height > 0;

// Moves as little as it can, and shows the top of whatever is too tall.
function bringIntoView(element) {
  const scroller = scrollerOf(element);
  if (!scroller) return element.scrollIntoView({ block: "nearest" });
  const [{ top, bottom }, frame] = [element, scroller].map((part) => part.getBoundingClientRect());
  const by = top < frame.top ? top - frame.top : Math.min(Math.max(0, bottom - frame.bottom + 2), top - frame.top);
  if (Math.abs(by) > 1) scroller.scrollBy(0, by);
}

// Calls `look` now and then, until it returns true or the person scrolls, types or clicks.
function watch(look, ended = () => {}) {
  const listening = new AbortController();
  const timer = setInterval(() => look() && listening.abort(), 100);
  listening.signal.onabort = () => {
    clearInterval(timer);
    ended();
  };
  for (const name of OWN_SCROLLING) document.addEventListener(name, () => listening.abort(), { capture: true, signal: listening.signal });
}

// Once for a page.
export function followClicks(page) {
  if (page.homegamesFollowsClicks) return;
  page.homegamesFollowsClicks = true;
  function follow(event) {
    const target = /** @type {Element} */ (event.target);
    const output = target.closest(".jp-OutputArea") ?? target.closest(".hg-table");
    if (!output?.querySelector(".hg-table, .hg-exercise") && !target.closest(".hg-table")) return;
    const shown = () => [...output.querySelectorAll(NOTABLE)].filter(isShown);
    const [before, deadline] = [new Set(target.closest(".hg-screen") ? output.querySelectorAll(".hg-screen") : shown()), Date.now() + WATCH_MS];
    let latest = null;
    let since = 0;
    watch(() => {
      const fresh = shown().filter((part) => !before.has(part));
      fresh.forEach((part) => before.add(part));
      const screen = /** @type {HTMLElement} */ (fresh.find((part) => part.matches(".hg-screen")));
      if (fresh.length) [latest, since] = [screen ?? fresh.find((part) => !part.matches(".hg-aside")) ?? latest, Date.now()];
      if (latest && Date.now() - since < 600) bringIntoView(latest.matches(".hg-screen, .hg-set-up") ? withItsBars(latest) : latest);
      if (screen || (target.closest(".hg-files") && output.contains(document.activeElement))) {
        /** @type {HTMLElement} */ (output.querySelector(".hg-screen"))?.focus({ preventScroll: true });
      }
      return Date.now() > deadline;
    });
  }
  document.addEventListener("click", follow, true);
}

// From the top of a table's widget, with any offer or banner, to the foot of this part of it.
function withItsBars(part) {
  const whole = part.closest(".hg-table") ?? part;
  return {
    closest: (selector) => part.closest(selector),
    scrollIntoView: (how) => part.scrollIntoView(how),
    getBoundingClientRect: () => ({ top: whole.getBoundingClientRect().top, bottom: part.getBoundingClientRect().bottom }),
  };
}

// Run All scrolls to the last cell. The first table that it makes holds the view until then, or a lesson's opening does.
export function holdTheView(element, kernel, page) {
  if (page.homegamesHeld) return;
  page.homegamesHeld = true;
  let busyAt = Date.now();
  watch(() => {
    const cells = element.closest(".jp-Notebook")?.querySelectorAll(".jp-InputPrompt") ?? [];
    if (kernel?.status === "busy" || [...cells].some((prompt) => prompt.textContent.includes("*"))) busyAt = Date.now();
    const part = [...(element.closest(".hg-table")?.querySelectorAll(".hg-screen, .hg-set-up, .hg-gallery") ?? [])].find(isShown);
    const lessonStart = element.closest(".hg-owner")?.closest(".jp-Cell");
    if (element.closest(".hg-lesson-table")) return true; // It may be drawn only as the student scrolls to it.
    if (lessonStart) (lessonStart.previousElementSibling ?? lessonStart).scrollIntoView();
    else if (part) bringIntoView(withItsBars(part));
    return Date.now() - busyAt > SETTLE_AFTER_MS;
  }, () => { page.homegamesHeld = false; });
}

// Gives the screen the height of the notebook's window, less the bars above it.
export function fitToWindow(root) {
  function fit() {
    const whole = root.closest(".hg-table") ?? root;
    if (!root.offsetParent) return;
    const scroller = document.fullscreenElement ? null : scrollerOf(root);
    const above = root.getBoundingClientRect().top - whole.getBoundingClientRect().top + whole.scrollTop;
    root.style.setProperty("--hg-room", `${Math.floor((scroller?.clientHeight ?? innerHeight) - Math.min(above, 80) - 4)}px`);
    for (const part of [whole, scroller]) if (part && !watched.has(part)) resized.observe(watched.add(part) && part);
  }
  const watched = new Set();
  const resized = new ResizeObserver(() => requestAnimationFrame(fit));
  resized.observe(root);
  return () => resized.disconnect();
}

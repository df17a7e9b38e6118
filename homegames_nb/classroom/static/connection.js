// Talking to the server: long polling that outlasts a dropped connection, and a line for what goes wrong.

const RETRY_MS = 1000;
const SILENCE_MS = 35_000; // The server answers every poll sooner, so the connection has died.
const LOST = "The connection is lost. Trying again…";

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export function notify(words) {
  const notice = document.querySelector(".hg-notice");
  notice.textContent = words;
  notice.toggleAttribute("hidden", !words);
}

// Gives the response, or null if the server could not be reached.
export async function request(route, secret, body, signal) {
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  try {
    const response = await fetch(route, { headers: { "X-Seat": secret }, credentials: "same-origin", signal, ...posting });
    const ours = response.headers.get("Content-Type")?.startsWith("text/plain") && response.headers.get("Cache-Control") === "no-store";
    if (!response.ok && !ours) return null; // A proxy is standing in for the server.
    return { ok: response.ok, status: response.status, tag: response.headers.get("X-Scene"), text: await response.text() };
  } catch {
    return null;
  }
}

// Calls `show(picture, rulebook)` at each change, until the server says why not: that goes to `ended`.
export function follow(secret, query, show, ended, restMs = 0) {
  let poll = new AbortController();
  let seen = "";
  let stopped = false;
  const again = () => poll.abort();
  const woken = () => document.hidden || again(); // A phone that has slept holds a dead connection.
  document.addEventListener("visibilitychange", woken);
  window.addEventListener("online", again);

  async function run() {
    let rulebook = null;
    let lost = false;
    while (!stopped) {
      poll = new AbortController();
      const silence = setTimeout(again, SILENCE_MS);
      const route = rulebook ? `scene?${new URLSearchParams({ ...query(), seen: lost ? "" : seen })}` : "rules";
      const response = await request(route, secret, null, poll.signal);
      clearTimeout(silence);
      if (stopped || (!response && poll.signal.aborted)) continue;
      if (!response || response.status >= 500 || response.status === 429) {
        notify(response?.text ?? LOST);
        lost = true;
        await pause(RETRY_MS);
        continue;
      }
      if (lost) notify("");
      lost = false;
      if (!response.ok) {
        stop();
        ended(response);
      } else if (!rulebook) rulebook = JSON.parse(response.text);
      else if (response.status === 200) {
        seen = response.tag;
        show(JSON.parse(response.text), rulebook);
        if (restMs) await pause(restMs);
      }
    }
  }

  function stop() {
    stopped = true;
    again();
    document.removeEventListener("visibilitychange", woken);
    window.removeEventListener("online", again);
  }

  run();
  return { again, stop };
}

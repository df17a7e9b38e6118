// The whole screen: the board and its panel, with the time bar and the lens.

import { mountBoard } from "./board.js";
import { mountLens } from "./lens.js";
import { timeBar } from "./time_bar.js";

export function mountScreen(host, post, loadPlotly) {
  const tries = new Map(); // Each answer that is being tried, with what awaits the verdict.
  let attempts = 0;
  const objectionTo = (value, question) => new Promise((resolve) => {
    tries.set(++attempts, resolve);
    post({ type: "try", value, question, attempt: attempts });
  });
  const board = mountBoard(host, post, objectionTo);
  const table = Object.assign(board.table, { look: (type, value) => post({ type, value }) });
  const whole = () => host.closest(".hg-table") ?? host;
  const time = timeBar(table, () => (document.fullscreenElement ? document.exitFullscreen() : whole().requestFullscreen()));
  const lens = mountLens(board.side, table, loadPlotly);
  board.frame.append(time.element);

  return {
    root: board.root,
    working: board.working,
    drawLens: lens.draw,
    draw(scene, rulebook) {
      lens.follow(scene);
      time.draw(scene);
      board.draw(scene, rulebook);
    },
    tried({ attempt, objection }) {
      tries.get(attempt)?.(objection);
      tries.delete(attempt);
    },
    close() {
      lens.close();
      board.close();
    },
  };
}

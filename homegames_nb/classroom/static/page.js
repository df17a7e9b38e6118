// Which page this is, by what follows the # in its address.

import { notify } from "./connection.js";
import { projectorPage } from "./projector.js";
import { studentPage } from "./student.js";

let leavePage = () => {};

function openPage() {
  leavePage();
  notify("");
  const main = document.querySelector("main");
  const key = location.hash.slice(1).replace(/[^\w-]/g, "");
  leavePage = key.startsWith("show-") ? projectorPage(main, key.slice(5)) : studentPage(main, key);
}

window.addEventListener("hashchange", openPage);
openPage();

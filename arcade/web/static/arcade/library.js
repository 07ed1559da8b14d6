// Shows a game's library, where it has one, on its rules page.

import * as board from "arcade/board";
import { h, render } from "preact";

const section = document.getElementById("library");
if (board.Library && section?.lastElementChild) {
  render(h(board.Library, null), section.lastElementChild);
  section.hidden = false;
  document.getElementById("library-link")?.removeAttribute("hidden");
}

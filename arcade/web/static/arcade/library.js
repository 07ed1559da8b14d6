// Shows a game's library, where it has one, on its rules page.

import { h, render } from "preact";
import { board } from "./board/game-board.js";

export function start() {
  const section = document.getElementById("library");
  if (!board.Library || !section?.lastElementChild) return;
  render(h(board.Library, null), section.lastElementChild);
  section.hidden = false;
  document.getElementById("library-link")?.removeAttribute("hidden");
}

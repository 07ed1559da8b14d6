import { t } from "arcade/kit";
import { ROLES } from "./reference.js";

/** @import { State } from "./types.js" */

/**
 * A role's name, icon and goal, as they are in this table's mode.
 * @param {string} role
 * @param {Pick<State, "mode" | "lineUp">} state
 */
export function roleAt(role, { mode, lineUp }) {
  const partners = mode === "partners" && lineUp.filter((dealt) => dealt === "loner").length > 1;
  let { text } = ROLES[role];
  if (partners && role === "loner") text = t("Win with the other Loner: outlive the rest, the Marshal last.");
  if (lineUp.includes("double-agent")) {
    if (role === "marshal") text = t("Eliminate the Raiders, the Loners and the Double Agent.");
    if (role === "deputy") text = t("Guard the Marshal from Raiders, Loners and the Double Agent.");
  }
  return { ...ROLES[role], text };
}

// A room's settings in words.

import { t, tn } from "arcade/kit";
import { page } from "./page.js";

export const SPEEDS = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast") };

/**
 * @param {Record<string, any>} config
 * @returns {string[]}
 */
export function settingsOf(config) {
  const own = page.game.choices.map(({ option, label, values }) => {
    const named = values.find(([value]) => value === config[option]);
    return `${label}: ${named?.[1] ?? config[option]}`;
  });
  return [
    tn("{count} second a move", "{count} seconds a move", config.turnSeconds),
    ...own,
    config.listed ? t("Listed on the home page") : t("By invitation"),
  ];
}

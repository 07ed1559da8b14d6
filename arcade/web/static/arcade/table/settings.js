// A room's settings in words.

import { t, tn } from "arcade/kit";
import { clockFace } from "../kit/seats.js";
import { page } from "./page.js";

export const SPEEDS = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast") };

/**
 * @param {Record<string, any>} config
 * @returns {string[]}
 */
export function settingsOf(config) {
  const inForce = page.game.choices.filter(({ option }) => !config.turnDays || option !== "matchMinutes");
  const own = inForce.map(({ option, label, values }) => {
    const named = values.find(([value]) => value === config[option]);
    return `${label}: ${named?.[1] ?? config[option]}`;
  });
  return [
    config.turnDays
      ? tn("{count} day a move", "{count} days a move", config.turnDays)
      : tn("{count} second a move", "{count} seconds a move", config.turnSeconds),
    ...(config.bankSeconds ? [t("Time bank: {time}", { time: clockFace(config.bankSeconds) })] : []),
    ...own,
    config.listed ? t("Listed on the home page") : t("By invitation"),
  ];
}

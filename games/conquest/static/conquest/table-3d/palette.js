// The table's colours: a sunny day for the light theme, and a moonlit night for the dark one.

import { Color } from "../vendor/three.js";

export const IVORY = "#fff6e0";
export const GOLD = "#ffc93c";
export const RED = "#c92a1d";

const DAY = {
  deep: "#1b6f93",
  open: "#2896b0",
  shallows: "#7fe0d2",
  foam: "#f4fffa",
  sun: "#fff4e0",
  sunlight: 2.05,
  sky: "#e4f0ff",
  bounce: "#a89a86",
  skylight: 1.8,
};

/** @type {typeof DAY} */
const NIGHT = {
  deep: "#06172b",
  open: "#0d3350",
  shallows: "#25889a",
  foam: "#b4ecf0",
  sun: "#ffeedd",
  sunlight: 1.95,
  sky: "#bccfff",
  bounce: "#39456b",
  skylight: 1.6,
};

/** @typedef {typeof DAY} Palette */

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function currentPalette() {
  const { theme } = document.documentElement.dataset;
  return (theme ? theme === "dark" : prefersDark.matches) ? NIGHT : DAY;
}

const tokens = getComputedStyle(document.documentElement);
export const SEAT_COLOURS = [0, 1, 2, 3, 4, 5].map(
  (seat) => new Color(tokens.getPropertyValue(`--seat-${seat}`).trim()),
);

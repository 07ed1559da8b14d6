// The replay page: the game's own board, at any step, as any seat saw it.

import { html, Icon, t, useEffect, useLayoutEffect, useMemo, useState } from "arcade/kit";
import { render } from "preact";
import { BoardHost } from "../arcade/board/host.js";
import { seatNamer } from "../arcade/board/names.js";
import { SeatPanels } from "../arcade/board/seat-panels.js";
import { RoomContext } from "../arcade/kit/seats.js";
import { Scrubber, ViewerChoice } from "./replay-controls.js";
import { loadReasons, loadRecording, page, viewAt } from "./replay-data.js";
import { Caption, ReplayFeed } from "./replay-feed.js";
import { mistakesOf, positionOfMistake, useReview } from "./replay-review-data.js";
import { ReviewPanel } from "./replay-review.js";

/** @import { Reasons, Recording } from "./replay-data.js" */

const STEP_MS = 900;
const NO_EVENTS = /** @type {never[]} */ ([]);
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
/** @type {Record<string, number>} By the key's place, so that they work in any keyboard layout. */
const MISTAKE_KEYS = { KeyP: -1, KeyN: 1 };

const nameOf = seatNamer(page.seats);
const asked = new URLSearchParams(location.search);

/** The seat that the link names; without one, the visitor's own. */
function firstViewer() {
  const seat = Number(asked.get("seat")) - 1;
  return page.seats[seat] ? seat : asked.has("seat") ? null : page.own;
}

/** @param {{ recording: Recording, reasons: Reasons, onViewer: (viewer: number | null) => void }} props */
function Replay({ recording, reasons, onViewer }) {
  const last = recording.frames.length - 1;
  /** @param {number} step */
  const within = (step) => Math.min(Math.max(step, 0), last);
  // Boards animate from one step to the next. After any other jump, the board is drawn afresh.
  const [{ step, jumps, walked }, setPlace] = useState({
    step: within(parseInt(asked.get("move") ?? "") || 0),
    jumps: 0,
    walked: /** @type {Recording | null} */ (null),
  });
  const [playing, setPlaying] = useState(false);
  const [reviewState, askForReview] = useReview();
  const { review } = reviewState;
  const mistakes = useMemo(() => mistakesOf(review, recording.viewer), [review, recording]);

  /** @param {(step: number) => number} next */
  const move = (next) =>
    setPlace((from) => {
      const to = within(next(from.step));
      if (to === from.step) return from;
      const onward = to === from.step + 1;
      return { step: to, jumps: from.jumps + Number(!onward), walked: onward ? recording : null };
    });
  /** @param {(step: number) => number} next */
  const steer = (next) => {
    setPlaying(false);
    move(next);
  };
  const toggle = () => {
    if (step === last) move(() => 0);
    setPlaying(!playing);
  };

  useEffect(() => {
    if (step === last) setPlaying(false);
    const timer = playing ? setTimeout(move, STEP_MS, (/** @type {number} */ from) => from + 1) : 0;
    return () => clearTimeout(timer);
  }, [playing, step, recording]);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const inUse = event.defaultPrevented || /** @type {Element} */ (event.target).closest("select, dialog");
      const [stride, direction] = [KEYS[event.key], MISTAKE_KEYS[event.code]];
      if (!(stride || direction) || inUse || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      steer((from) => (stride ? from + stride : (positionOfMistake(mistakes, from, direction) ?? from)));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [recording, mistakes]);

  useEffect(() => {
    // Browsers limit how often the address may change, so it waits for the scrubbing to stop.
    const address = `?seat=${recording.viewer === null ? 0 : recording.viewer + 1}&move=${step}`;
    const timer = setTimeout(() => history.replaceState(null, "", address), 400);
    return () => clearTimeout(timer);
  }, [recording, step]);

  const view = useMemo(() => viewAt(recording, step), [recording, step]);
  const frame = recording.frames[step];
  /** @param {number} to */
  const onStep = (to) => steer(() => to);
  return html`<${RoomContext.Provider} value=${{ room: view.room, now: Date.now }}>
    <div class="table replay" data-seq=${step} data-viewer=${recording.viewer ?? ""}>
      <div class="status">
        <p role="status"><${Caption} frame=${frame} nameOf=${nameOf} /></p>
      </div>
      <${BoardHost}
        key="${recording.viewer} ${jumps}"
        view=${view}
        events=${walked === recording ? frame.events : NO_EVENTS}
        marks=${review?.steps[step]?.advice?.marks}
        nameOf=${nameOf}
      />
      <${Scrubber} ...${{ step, last, playing, mistakes, onStep }} onPlay=${toggle} />
      <div class="table-side">
        <${ViewerChoice} viewer=${recording.viewer} nameOf=${nameOf} onPick=${onViewer} />
        <${ReviewPanel}
          state=${reviewState}
          onAsk=${askForReview}
          ...${{ recording, step, mistakes, onStep, nameOf }}
        />
        <${SeatPanels} view=${view} nameOf=${nameOf} />
        <${ReplayFeed} frames=${recording.frames} ...${{ step, reasons, review, nameOf }} />
      </div>
    </div>
  <//>`;
}

function Loader() {
  const [wanted, setWanted] = useState({ viewer: firstViewer() });
  const [recording, setRecording] = useState(/** @type {Recording | "failed" | null} */ (null));
  const [reasons, setReasons] = useState(/** @type {Reasons} */ (new Map()));
  useEffect(() => {
    let current = true;
    loadRecording(wanted.viewer)
      .catch(() => /** @type {const} */ ("failed"))
      .then((loaded) => current && setRecording(loaded));
    return () => (current = false);
  }, [wanted]);
  useEffect(() => void loadReasons().then(setReasons, reportError), []);

  if (recording === "failed")
    return html`<div class="empty-state table-loading">
      <${Icon} name="wifi-off" />
      <p role="alert">${t("The replay could not be loaded.")}</p>
      <button class="button" onClick=${() => setWanted({ ...wanted })}>${t("Try again")}</button>
    </div>`;
  if (!recording)
    return html`<div class="empty-state table-loading">
      <span class="spinner" />
      <p>${t("Setting the table…")}</p>
    </div>`;
  /** @param {number | null} viewer */
  const onViewer = (viewer) => setWanted({ viewer });
  return html`<${Replay} ...${{ recording, reasons, onViewer }} />`;
}

export function start() {
  const main = /** @type {HTMLElement} */ (document.getElementById("table"));
  main.replaceChildren();
  render(html`<${Loader} />`, main);
}

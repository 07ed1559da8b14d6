import { html, t, tn } from "arcade/kit";
import { SeaGrid, ShipList, signAt, ShipsAndShots } from "./sea.js";
import { FleetEditor } from "./fleet-editor.js";
import { cellsOf } from "./placement.js";
import { MarkSpots } from "./mark-spots.js";
import { Targets } from "./targets.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Props, Sea, Table } from "./types.js" */

/** @type {Record<string, string>} */
const SINKINGS = {
  carrier: t("Carrier sunk!"),
  battleship: t("Battleship sunk!"),
  cruiser: t("Cruiser sunk!"),
  submarine: t("Submarine sunk!"),
  destroyer: t("Destroyer sunk!"),
};

/** @param {Props} props */
export function Board(props) {
  const { view } = props;
  if (view.legal?.actions.includes("place"))
    return html`<div class="bs"><${FleetEditor} ...${props} /></div>`;
  const near = view.you ?? 0;
  // A phone has room for one full-size sea: the one being fired at, until there is nothing left to aim.
  const aiming = view.you !== null && view.room.status === "playing";
  return html`<div class="bs">
    <div class="bs-battle ${aiming ? "bs-aiming" : ""}">
      <${Side} ...${props} seat=${1 - near} place="bs-far" />
      <${Side} ...${props} seat=${near} place="bs-near" />
    </div>
  </div>`;
}

/** @param {Props & { seat: number, place: string }} props */
function Side({ view, act, pending, nameOf, seat, place }) {
  const { seas, lengths, phase } = view.state;
  const sea = seas[seat];
  const rival = view.you === 1 - seat && view.room.status === "playing";
  const targets = rival && !pending ? (view.legal?.cells ?? []) : [];
  const title = seat === view.you ? t("Your fleet") : nameOf(seat);
  const sinking = sea.sunk.find(({ places }) =>
    cellsOf(places[0], lengths).includes(sea.lastShot ?? ""),
  )?.ship;
  return html`<div class="bs-side ${place} seat-${seat} ${targets.length ? "bs-open" : ""}">
    <div class="bs-sea">
      <${SeaGrid} label=${title}>
        <${MarkSpots} seat=${seat} />
        <${ShipsAndShots} sea=${sea} lengths=${lengths} />
        ${
          rival &&
          phase === "firing" &&
          html`<${Targets}
            sea=${sea}
            targets=${targets}
            aimed=${pending?.type === "fire" ? pending.cell : null}
            onFire=${(/** @type {string} */ cell) => act({ type: "fire", cell })}
          />`
        }
      <//>
      ${!sea.placed && html`<p class="bs-notice">${t("Placing the fleet…")}</p>`}
      ${sinking && html`<p key=${sinking} class="bs-notice bs-sinking" aria-hidden="true">${SINKINGS[sinking]}</p>`}
    </div>
    <div class="bs-legend">
      <h2><span class="seat-dot"></span><bdi>${title}</bdi></h2>
      <p class="bs-report">${lastShot(sea, Boolean(sinking))}</p>
      <${ShipList} sea=${sea} lengths=${lengths} />
    </div>
  </div>`;
}

/**
 * @param {Sea} sea
 * @param {boolean} sank
 */
function lastShot(sea, sank) {
  if (!sea.lastShot) return null;
  const values = { cell: sea.lastShot.toUpperCase() };
  if (sank) return html`<b>${t("{cell}: sunk", values)}</b>`;
  return signAt(sea, sea.lastShot) === "x"
    ? html`<b>${t("{cell}: hit", values)}</b>`
    : t("{cell}: miss", values);
}

/**
 * @param {Table} view
 * @param {NameOf} nameOf
 */
export function status({ state, legal }, nameOf) {
  if (state.phase === "firing") {
    return legal
      ? t("Your shot: pick a square in the rival's sea")
      : t("{name} is taking aim", { name: nameOf(state.turn) });
  }
  if (legal) return t("Arrange your ships, then go to battle");
  const placed = state.seas.findIndex((sea) => sea.placed);
  return placed < 0
    ? t("Both are placing their fleets")
    : t("{name} is placing the fleet", { name: nameOf(1 - placed) });
}

/**
 * @param {Table} view
 * @param {number} seat
 */
export function seatLine({ state }, seat) {
  const { placed, sunk } = state.seas[seat];
  const afloat = Object.keys(state.lengths).length - sunk.length;
  return placed ? tn("{count} ship afloat", "{count} ships afloat", afloat) : t("Placing the fleet…");
}

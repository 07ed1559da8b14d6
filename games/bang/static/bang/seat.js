// One player at the table, with the signals around their portrait.

import { html, SeatClock, SeatController, SeatName, t, tn } from "arcade/kit";
import { Art, kindOf, Portrait, textIn } from "./card.js";
import { CHARACTERS, ROLES } from "./reference.js";

/** @import { Event, Player, Props } from "./types.js" */

/**
 * Where the seats to your left are, clockwise from you: across on a phone, across on a wide board, and down.
 * The seats to your right mirror them.
 * @type {Record<number, number[][]>}
 */
// prettier-ignore
const PLACES = {
  4: [[0, 0.02, 0.5]],
  5: [[0, 0.01, 0.62], [0.16, 0.23, 0]],
  6: [[0, 0.03, 0.78], [0, 0.03, 0.22]],
  7: [[0, 0.09, 0.99], [0, 0, 0.495], [0.2, 0.27, 0]],
  8: [[0, 0.1, 0.99], [0, 0, 0.5], [0, 0.1, 0.01]],
};

/**
 * @param {number} steps Clockwise from the bottom.
 * @param {number} seats
 */
function placeOf(steps, seats) {
  const [narrow, wide, down] = PLACES[seats][Math.min(steps, seats - steps) - 1] ?? [
    0.5,
    0.5,
    Number(!steps),
  ];
  const mirrored = steps > seats / 2;
  return { "--narrow": mirrored ? 1 - narrow : narrow, "--wide": mirrored ? 1 - wide : wide, "--down": down };
}

/**
 * A Marshal sees the Double Agent as a Deputy, so he cannot trust that label until the Agent is found.
 * @param {Props["view"]} view
 * @param {Player} player
 */
export function isDoubted({ you, state: { mode, players } }, player) {
  const undercover = mode === "double-agent" && !players.some(({ role }) => role === "double-agent");
  return undercover && players[you ?? -1]?.role === "marshal" && player.alive && player.role === "deputy";
}

/** @param {{ player: Player }} props */
function Equipment({ player }) {
  const weapon = player.weapon ? kindOf(player.weapon) : { icon: "revolver", range: 1, name: t("Revolver") };
  const range = (weapon.range ?? 1) + player.upgrades.filter((upgrade) => upgrade === "sharpshooter").length;
  return html`<span class="bang-gear">
    <span class="bang-chip ${player.weapon ? "weapon" : "bare"}" title=${weapon.name}>
      <${Art} name=${weapon.icon} />${range}
    </span>
    ${player.inPlay.map((card) => {
      const { icon, name } = kindOf(card);
      return html`<span key=${card} class="bang-chip ${icon}" title=${name}><${Art} name=${icon} /></span>`;
    })}
    ${player.stars > 0 && html`<span class="bang-stars"><${Art} name="round-star" />${player.stars}</span>`}
  </span>`;
}

/** @param {{ player: Player, distance?: number | null }} props */
function SeatStats({ player, distance }) {
  const hearts = Array.from({ length: player.maxHearts }, (_, heart) => heart < player.hearts);
  return html`<span class="bang-stats">
    <span class="bang-hearts ${player.maxHearts > 6 ? "many" : ""}">
      ${hearts.map((full) => html`<${Art} name="hearts" class=${full ? "" : "lost"} />`)}
      <span>${player.hearts}/${player.maxHearts}</span>
    </span>
    <span><i class="bang-held" />${player.handCount}</span>
    ${distance && html`<span><${Art} name="move-horizontal" />${distance}</span>`}
  </span>`;
}

/**
 * What has just happened to a seat, in a word.
 * @param {Event[]} events
 * @param {number} seat
 */
function newsOf(events, seat) {
  const own = events.filter((event) => event.seat === seat);
  const hit = own.find((event) => event.type === "hit");
  if (hit) return { mood: "hurt", text: `−${hit.damage}` };
  if (own.some((event) => event.type === "healed")) return { mood: "healed", text: "+1" };
  const dodged = own.some((event) => event.stopped && event.attack !== "duel");
  return dodged ? { mood: "missed", text: t("Miss") } : null;
}

/** @param {Pick<Props, "signals" | "nameOf"> & { seat: number }} props */
function RoleGuesses({ signals, nameOf, seat }) {
  const claim = signals?.claims.find((made) => made.seat === seat)?.claim;
  const marks = signals?.marks.filter((mark) => mark.target === seat) ?? [];
  return html`<span class="bang-suspicions">
    ${marks.map((mark) => {
      const { name, icon } = ROLES[mark.claim];
      const label = t("{name} suspects: {role}", { name: nameOf(mark.seat), role: name });
      return html`<span class="bang-mark seat-${mark.seat}" role="img" aria-label=${label} title=${label}>
        <${Art} name=${icon} />
      </span>`;
    })}
    ${claim && html`<span class="bang-claim">${t("“{role}”", { role: ROLES[claim].name })}</span>`}
  </span>`;
}

/**
 * @param {Props["view"]} view
 * @param {number} seat
 */
function describe({ state }, seat) {
  const player = state.players[seat];
  const distance = state.distances?.[seat];
  const standing = [
    t("hearts: {now} of {most}", { now: player.hearts, most: player.maxHearts }),
    tn("{count} card", "{count} cards", player.handCount),
    distance && t("distance {distance}", { distance }),
    ...[player.weapon, ...player.inPlay].map((card) => card && kindOf(card).name),
  ];
  const role = player.role && ROLES[player.role].name;
  return [role, CHARACTERS[player.character].name, ...(player.alive ? standing : [t("Out")])].filter(Boolean);
}

/**
 * @param {Pick<Props, "view" | "events" | "signals" | "nameOf"> &
 *   { seat: number, aiming: boolean, onAim?: () => unknown, onOpen: () => void }} props
 */
export function Seat({ view, events, signals, nameOf, seat, aiming, onAim, onOpen }) {
  const { state } = view;
  const { players, decision, result } = state;
  const player = players[seat];
  const [character, role] = [CHARACTERS[player.character], player.role && ROLES[player.role]];
  const [news, name] = [newsOf(events, seat), nameOf(seat)];
  const reaction = signals?.reactions.findLast((sent) => sent.seat === seat);
  const won = result?.standings.some((standing) => standing.seat === seat && standing.rank === 1);
  const moods = {
    out: !player.alive,
    active: decision && state.turn === seat,
    attacked: decision?.seat === seat && decision.source !== null,
    target: onAim,
    passed: aiming && !onAim,
    won,
  };
  const classes = Object.entries(moods).flatMap(([mood, on]) => (on ? [mood] : []));
  const steps = (seat - (view.you ?? 0) + players.length) % players.length;

  return html`<li class="bang-seat seat-${seat} ${classes.join(" ")}" style=${placeOf(steps, players.length)}>
    <button
      type="button"
      class="bang-plate"
      data-seat=${seat}
      data-mark="seat:${seat}"
      aria-label=${[onAim ? t("Target {name}", { name }) : name, ...describe(view, seat)].join(", ")}
      onClick=${onAim ?? onOpen}
    >
      <span class="bang-face">
        <${Portrait} character=${player.character} />
        ${player.inPlay.some((card) => card.startsWith("jail")) && html`<span class="bang-bars" />`}
        ${onAim && html`<span class="bang-sight" />`}
        ${role && html`<span class="bang-role ${player.role}">${role.name}${isDoubted(view, player) && "?"}</span>`}
      </span>
      <span class="bang-name">
        <b>${seat + 1}</b><bdi class="bang-player-name"><${SeatName} seat=${seat} name=${name} /></bdi
        ><${SeatController} seat=${seat} compact />
      </span>
      ${
        player.alive
          ? html`<${SeatStats} player=${player} distance=${state.distances?.[seat]} /><${Equipment}
                player=${player}
              />`
          : html`<span class="bang-stats bang-grave"><${Art} name="hasty-grave" />${t("Out")}</span>`
      }
      <span class="bang-ability"><b>${character.name}</b> <span>${textIn(character, state.mode)}</span></span>
    </button>
    ${player.alive && !result && html`<${RoleGuesses} ...${{ signals, nameOf, seat }} />`}
    ${won && html`<span class="bang-trophy" role="img" aria-label=${t("Winner")}><${Art} name="trophy" /></span>`}
    <${SeatClock} seat=${seat} />
    ${news && html`<span key=${state.seq} class="bang-news ${news.mood}" aria-hidden="true">${news.text}</span>`}
    ${reaction && html`<span key="reaction-${reaction.id}" class="bang-reaction">${reaction.glyph}</span>`}
  </li>`;
}

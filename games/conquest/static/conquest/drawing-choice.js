// The player's choice between the flat chart and the 3D table, and the chart taking over when the table fails.

import { html, t, useEffect, useState } from "arcade/kit";

/** @import { Failure } from "./types.js" */
/** @typedef {typeof import("./table-3d/table.js").Table3d} Table3d */

const STORED_AS = "conquest-3d";

// These two belong to the page, because a replay mounts its board afresh at every jump.
let wanted = localStorage.getItem(STORED_AS) === "on";
/** @type {Table3d | null} */
let loaded = null;

/** `Table3d` is null while the chart is shown, which it also is until the table's code has arrived. */
export function useDrawingChoice() {
  const [state, setState] = useState({ failure: /** @type {Failure | null} */ (null) });

  function toggle() {
    wanted = !wanted;
    localStorage.setItem(STORED_AS, wanted ? "on" : "off");
    setState({ failure: null });
  }

  /** @param {Failure} failure */
  function onFailure(failure) {
    wanted = false;
    // The other failures pass, so the next page tries the table again.
    if (failure === "unsupported") localStorage.setItem(STORED_AS, "off");
    setState({ failure });
  }

  useEffect(() => {
    if (!wanted || loaded) return;
    import("./table-3d/table.js").then(
      ({ Table3d }) => {
        loaded = Table3d;
        setState({ failure: null });
      },
      () => onFailure("unloaded"),
    );
  }, [wanted]);
  useEffect(() => {
    if (!state.failure) return;
    // The notice stays until the player's next press, as they may have been away when the table failed.
    const listening = new AbortController();
    for (const press of ["pointerdown", "keydown"]) {
      addEventListener(press, () => setState({ failure: null }), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [state]);

  return { Table3d: wanted ? loaded : null, wanted, failure: state.failure, toggle, onFailure };
}

/** @typedef {ReturnType<typeof useDrawingChoice>} DrawingChoice */

/** @param {{ choice: DrawingChoice }} props */
export function DrawingSwitch({ choice: { Table3d, wanted, failure, toggle } }) {
  const notices = {
    unsupported: t("This browser cannot draw the 3D table, so the chart is shown."),
    unloaded: t("The 3D table could not be loaded. Reload the page to try again."),
    lost: t("The browser stopped drawing the 3D table. Press 3D to bring it back."),
  };
  return html`<button
      type="button"
      class="zoom-button cq-switch"
      aria-label=${t("3D table")}
      title=${t("3D table")}
      aria-pressed=${wanted}
      onClick=${toggle}
    >
      ${wanted && !Table3d ? html`<span class="spinner" />` : "3D"}
    </button>
    <p class="cq-notice" aria-live="polite">${failure && notices[failure]}</p>`;
}

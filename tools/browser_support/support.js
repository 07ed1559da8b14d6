// Says which of the browsers in package.json's browserslist lack a feature, by MDN's browser-compat-data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

const compareVersions = (one, other) => one.localeCompare(other, "en", { numeric: true });

/** The oldest listed version of each browser. browserslist gives the newest first, so the oldest is set last. */
const oldest = new Map(
  browserslist().map((entry) => {
    const [name, version] = entry.split(/[ -]/);
    return [MDN_NAMES[name] ?? name, version];
  }),
);

function covers(statement, version, prefixes) {
  const { version_added: added, version_removed: removed, prefix } = statement;
  if (!added || statement.flags || statement.alternative_name) return false;
  if (prefix && !prefixes.includes(prefix)) return false;
  const hasBegun = compareVersions(added.replace("≤", ""), version) <= 0;
  return hasBegun && !(removed && compareVersions(removed, version) <= 0);
}

/**
 * Reports `node` if a supported browser lacks `feature`, which is an entry of MDN's data or undefined.
 * `prefixes` are the vendor prefixes with which the feature is also written at that place.
 */
export function requireSupport(context, node, name, feature, prefixes = []) {
  const support = feature?.__compat?.support ?? {};
  const lacking = [...oldest].filter(
    ([browser, version]) =>
      browser in support && ![support[browser]].flat().some((one) => covers(one, version, prefixes)),
  );
  if (!lacking.length) return;
  const browsers = lacking.map(([browser, version]) => `${mdn.browsers[browser].name} ${version}`);
  context.report({ loc: node.loc, message: `${name} is missing from ${browsers.join(", ")}.` });
}

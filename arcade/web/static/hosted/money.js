import { language } from "../arcade/table/page.js";

/**
 * A call can cost a fraction of a cent, which must not read as nothing.
 * @param {number} usd
 */
export function dollars(usd) {
  const maximumFractionDigits = usd < 0.1 ? 4 : 2;
  return usd.toLocaleString(language, { style: "currency", currency: "USD", maximumFractionDigits });
}

// Numbers, lists and times as the reader’s language writes them.
import { language, locale, t } from "./language.js";

const EXACT = new Intl.NumberFormat(locale, { maximumSignificantDigits: 12 });
// A number with no unit may be a year, so its digits are grouped only from 10,000.
const BARE = new Intl.NumberFormat(locale, { maximumSignificantDigits: 12, useGrouping: "min2" });
const CENTS = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 12 });
// The English catalogue is British, which puts no comma before "and".
const LIST = new Intl.ListFormat(language === "en" ? "en-GB" : locale);
const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {number} value */
export const number = (value) => EXACT.format(value);

/** Cuts the endless decimals that a division leaves, as of 10 days in weeks. What people type stays. @param {number} value */
export function readable(value) {
  const exact = Number(value.toPrecision(12));
  if ([exact.toFixed(6), exact.toPrecision(6)].map(Number).includes(exact)) return exact;
  return Number(Math.abs(exact) < 1 ? exact.toPrecision(3) : exact.toFixed(2));
}

/** @param {number} value @param {string} unit */
export function amount(value, unit) {
  const [sign, size] = [value < 0 ? "−" : "", readable(Math.abs(value))];
  if (/^[A-Z]{0,2}\p{Sc}$/u.test(unit)) {
    return sign + t("money", { currency: unit, amount: (Number.isInteger(size) ? EXACT : CENTS).format(size) });
  }
  const digits = (unit ? EXACT : BARE).format(size);
  if (unit === "%") return sign + t("percentage", { amount: digits });
  const counted = size === 1 ? unit.replace(/^(second|minute|hour|day|week|month|year)s$/, "$1") : unit;
  return `${sign}${digits}${/^(%|\/|$)/.test(unit) ? "" : " "}${counted}`;
}

/**
 * A table's cell: its level, or its amount.
 * @param {number} value
 * @param {{unit: string, levels: string[]}} column
 */
export const cell = (value, { unit, levels }) => levels[value] ?? amount(value, unit);

/** A computed figure, cut to the digits that mean something. @param {number} value */
export const rounded = (value) => (Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** @param {number} share */
export const percent = (share) => PERCENT.format(Math.round(share * 100) / 100 + 0);

/** A chance is never shown as a certainty. @param {number} probability */
export function chance(probability) {
  if (probability < 0.005) return `<${percent(0.01)}`;
  return probability >= 0.995 ? `>${percent(0.99)}` : percent(probability);
}

/** A value on the 0 to 1 scale, as points out of 100. @param {number} value */
export const points = (value, decimals = 0) => number(Number((value * 100).toFixed(decimals)) + 0);

/** For the facilitator’s pages, which are in English alone. @param {number} quantity @param {string} noun */
export const count = (quantity, noun, plural = `${noun}s`) => `${number(quantity)} ${quantity === 1 ? noun : plural}`;

/** "A, B and 3 more". @param {string[]} names */
export function list(names, most = 5) {
  if (names.length <= most) return LIST.format(names);
  return LIST.format([...names.slice(0, most - 1), t("list-rest", { count: names.length - most + 1 })]);
}

/** @param {string | Date} time */
export const day = (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

/** A day and a time in the reader’s own zone, which is named. @param {string | Date} time */
export const moment = (time) =>
  new Date(time).toLocaleString(locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** A session may have been opened with no title. @param {{title: string}} session */
export const titleOf = ({ title }) => title || t("session-untitled");

// Handing things over to other programs: a file to save, and cells that a spreadsheet does not run.

/** A browser may still be reading the file this many milliseconds after the click. */
const SAVING = 60000;

/** @param {Blob} content @param {string} title The session's. @param {string} name */
export function saveFile(content, title, name) {
  const href = URL.createObjectURL(content);
  const download = `${title.slice(0, 80) || "eitheror"} - ${name}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING);
}

/**
 * Keeps a name, which anyone may have typed, to one line that starts no formula. Some spreadsheets also start a cell
 * after a semicolon.
 * @param {string} text
 */
export const inert = (text) =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(^|;)(?=[\s\u200b-\u200f\u2060]*[-=+@"＝＋－＠])/g, "$1'");

/** The byte-order mark tells Excel that it is UTF-8. @param {(string | number)[][]} rows */
export function csv(rows) {
  /** @param {string | number} cell */
  const field = (cell) => (typeof cell === "number" ? cell : `"${inert(cell).replaceAll('"', '""')}"`);
  return new Blob(["\ufeff", ...rows.map((cells) => `${cells.map(field).join()}\r\n`)], { type: "text/csv" });
}

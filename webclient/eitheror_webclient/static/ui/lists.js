/** The items with one replaced, or taken out. @template T @param {T[]} items @param {number} index @param {T[]} next */
export const replaced = (items, index, ...next) => [...items.slice(0, index), ...next, ...items.slice(index + 1)];

// What a browser remembers between visits. An embedded page may be denied storage, so none of it is relied on.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`eitheror.${key}`);
  } catch {
    return null;
  }
}

/** Null forgets. Returns whether it worked. @param {string} key @param {string | null} value */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`eitheror.${key}`);
    else localStorage.setItem(`eitheror.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Under every key that holds the old value. Call it only with one that was recalled. @param {string} old @param {string} next */
export function replaceEverywhere(old, next) {
  for (const [key, value] of Object.entries(localStorage)) if (value === old) localStorage.setItem(key, next);
}

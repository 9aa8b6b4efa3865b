/** A token starts with its session's id and its role. @param {string} token */
export function readToken(token) {
  const [id, role] = token.split(".");
  return { id, role };
}

import { IconButton } from "./button.js";
import { TextInput } from "./fields.js";
import { t } from "./language.js";
import { html, useMemo, useState } from "./view.js";

/**
 * Shows a long list one page at a time, with a search by name. A short list gets no controls.
 * @template T @param {T[]} items @param {(item: T) => string} nameOf @param {string} noun What the items are, in the reader’s language.
 */
export function usePages(items, nameOf, noun, size = 25) {
  const [query, setQuery] = useState("");
  const [wanted, setPage] = useState(0);
  const long = items.length > size;
  const found = useMemo(() => {
    const sought = query.trim().toLowerCase();
    return long && sought ? items.filter((item) => nameOf(item).toLowerCase().includes(sought)) : items;
  }, [items, query]);
  const last = Math.max(0, Math.ceil(found.length / size) - 1);
  const page = Math.min(wanted, last);
  const shown = found.slice(page * size, (page + 1) * size);

  /** @param {string} text */
  function search(text) {
    setQuery(text);
    setPage(0);
  }
  const range = t("pager-range", { first: page * size + 1, last: page * size + shown.length, count: found.length });
  const controls = html`
    <div class="row spread pager">
      <${TextInput}
        type="search"
        placeholder=${t("pager-search", { noun })}
        aria-label=${t("pager-search", { noun })}
        value=${query}
        onChange=${search} />
      <div class="row">
        <small role="status">${found.length ? range : t("pager-none")}</small>
        <${IconButton}
          icon="back"
          look=""
          label=${t("pager-previous", { noun })}
          aria-disabled=${page === 0}
          onClick=${() => setPage(Math.max(0, page - 1))} />
        <${IconButton}
          icon="forward"
          look=""
          label=${t("pager-next", { noun })}
          aria-disabled=${page === last}
          onClick=${() => setPage(Math.min(last, page + 1))} />
      </div>
    </div>
  `;
  return { shown, controls: long && controls };
}

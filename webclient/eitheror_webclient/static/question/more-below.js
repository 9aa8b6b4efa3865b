import { Button } from "../ui/button.js";
import { t } from "../ui/language.js";
import { useListener } from "../ui/use-listener.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/view.js";

/** Pixels at a card's foot that hold no text. */
const FOOT = 16;

/** Stands on the bar of replies, and says so while the bar hides some of the cards' lines. @param {{id: unknown}} props */
export function MoreBelow({ id }) {
  const anchor = useRef(/** @type {HTMLElement | null} */ (null));
  const [hidden, setHidden] = useState(0);
  function measure() {
    const cards = anchor.current?.closest(".question")?.querySelector(".cards")?.getBoundingClientRect();
    setHidden((cards?.bottom ?? 0) - (anchor.current?.getBoundingClientRect().bottom ?? 0));
  }
  useLayoutEffect(measure, [id]);
  useListener("scroll", measure);
  useListener("resize", measure);
  return html`
    <div class="more-below" ref=${anchor}>
      ${
        hidden > FOOT &&
        html`
          <${Button} look="small" icon="down" onClick=${() => scrollBy(0, Math.min(hidden + FOOT, innerHeight / 2))}>
            ${t("cards-more")}
          <//>
        `
      }
    </div>
  `;
}

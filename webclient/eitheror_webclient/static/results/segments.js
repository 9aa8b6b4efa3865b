// The result split by role or site. The server holds back any segment that is too small to show.

import { Pending } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { Subgroups } from "./group.js";
import { PACE } from "./use-explanation.js";

/** @param {Watched & {forAnyone?: boolean}} props */
export function Segments({ session, api, forAnyone = false }) {
  const { value, error } = useLoaded(
    () => /** @type {Promise<Api.Segments>} */ (api("GET", `/segments?public=${forAnyone}`)),
    session.result?.version,
    PACE,
  );
  if (!value) return html`<${Pending} error=${error} />`;
  return value.splits.map(
    ({ name, segments, differences, sentence }) => html`
      <${Panel} wide title=${name} sentence=${sentence}>
        ${differences.map((difference) => sentence.includes(difference.sentence) || html`<p class="muted">${difference.sentence}</p>`)}
        <${Subgroups} groups=${segments} />
      <//>
    `,
  );
}

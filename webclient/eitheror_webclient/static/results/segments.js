// The result split by role or site. The server holds back any segment that is too small to show.
import { t } from "../ui/language.js";
import { useLoaded } from "../ui/use-request.js";
import { html } from "../ui/view.js";
import { TONES } from "./group.js";
import { Panel } from "./panel.js";
import { CautionScale, PriorityBars } from "./priorities.js";
import { PACE } from "./use-explanation.js";

/** @param {import("./dashboard.js").Watched & {forAnyone?: boolean}} props */
export function useSplits({ session, api, forAnyone = false }) {
  const counted = Boolean(session.result?.members_counted);
  const { value } = useLoaded(
    async () =>
      counted ? /** @type {Api.Split[]} */ ((await api("GET", `/segments?public=${forAnyone}`)).splits) : [],
    `${session.edition} ${session.result?.version}`,
    counted ? PACE : 0,
  );
  return value ?? [];
}

/** @param {Api.Split[]} splits */
export const segmentPanels = (splits) =>
  splits.map(
    ({ name, segments, differences, sentence }) => html`
      <${Panel} wide title=${name} sentence=${sentence}>
        ${differences.map((difference) => sentence.includes(difference.sentence) || html`<p class="muted">${difference.sentence}</p>`)}
        <div class="camps">
          ${segments.map(({ name, size, priorities, risk, sentence }, position) => {
            const tone = TONES[position % TONES.length];
            return html`
              <div>
                <h3 class="legend"><span class=${tone}>${t("segment-size", { name, count: size })}</span></h3>
                <p class="muted">${sentence}</p>
                ${priorities && html`<${PriorityBars} priorities=${priorities} tone=${tone} />`}
                ${risk && html`<${CautionScale} risk=${risk} tone=${tone} />`}
              </div>
            `;
          })}
        </div>
      <//>
    `,
  );

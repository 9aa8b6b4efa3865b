// What the facilitator can do, and must know, on every tab.

import { Warnings } from "../results/invitation.js";
import { ActionButton } from "../ui/action-button.js";
import { Confirmation } from "../ui/dialog.js";
import { count } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { Failure } from "../ui/notice.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { Burst } from "./admission.js";

/** @param {Watched & {projector?: string}} props */
export function Controls({ session, api, projector }) {
  const [asking, setAsking] = useState(false);
  const change = (/** @type {object} */ body) => api("PATCH", "", body);
  const { status, results_shown: shown, turnout } = session;
  const stragglers = turnout.joined - turnout.finished;

  const open = status === "open";
  const toggle = () => (open && stragglers ? setAsking(true) : change({ status: open ? "closed" : "open" }));
  return html`
    <div class="row">
      ${
        projector &&
        html`
          <a class="button" target="_blank" rel="noopener" href="watch#token=${projector}">
            <${Icon} name="screen" />
            Projector
          </a>
        `
      }
      ${session.finalised || html`<${ActionButton} action=${toggle}>${open ? "Close session" : "Reopen"}<//>`}
      ${
        asking &&
        html`<${Confirmation}
          question="Close the session now?"
          consequence="${count(stragglers, "person is", "people are")} still answering. Their answers so far count, and you can reopen later."
          confirm="Close anyway"
          action=${() => change({ status: "closed" })}
          onClose=${() => setAsking(false)} />`
      }
      <${ActionButton} look=${shown ? "" : "primary"} icon="eye" action=${() => change({ results_shown: !shown })}>
        ${shown ? "Hide results" : "Show results"}
      <//>
    </div>
  `;
}

/** @param {Watched} props */
export function Troubles({ session, api }) {
  const { error, run } = useAction();
  const { failed } = session.turnout;
  const stuck =
    failed > 0 ? { message: `The next question could not be computed for ${count(failed, "participant")}.` } : null;
  return html`
    <${Warnings} session=${session} code="no_persistence" />
    <${Burst} session=${session} api=${api} />
    <${Failure} error=${error ?? session.error ?? stuck} onRetry=${() => run(() => api("POST", "/retry"))} />
  `;
}

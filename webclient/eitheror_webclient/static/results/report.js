// The decision on paper, to print or to send on. It names no participant.
import { amount, cell, count, day, number, titleOf } from "../ui/format.js";
import { Icon, Logo } from "../ui/icon.js";
import { Notice, Pending } from "../ui/notice.js";
import { html } from "../ui/view.js";
import { Explanations } from "./explanations.js";
import { Panel } from "./panel.js";
import { firstPlaces, Ranking } from "./ranking.js";
import { ruleName } from "./rules.js";
import { Spending } from "./spending.js";
import { SimulatedNotice } from "./turnout.js";
import { useExplanation } from "./use-explanation.js";
import { Verdict } from "./verdict.js";

const PLACES = 15;
const COMPARED = 4;

/**
 * @param {{session: Api.Session, api: import("../service/use-session.js").SessionCall, problem?: Api.ProblemSpec | null}}
 *   props
 */
export function Report({ session, api, problem }) {
  const { value: explanation, error, reload } = useExplanation(session, api);
  const { result } = session;
  if (!result?.members_counted) return html`<${Notice}>There is nothing to report until someone has answered.<//>`;
  if (!explanation) return html`<${Pending} error=${error} onRetry=${reload}>Writing the report…<//>`;
  const places = firstPlaces(result, PLACES);
  return html`
    <div class="row spread report-tools">
      <p class="muted">The report names no participant, so it can be sent on.</p>
      <button type="button" class="button primary" onClick=${() => print()}>
        <${Icon} name="download" />
        Print or save as PDF
      </button>
    </div>
    <article class="paper stack">
      <header>
        <div class="row spread">
          <span class="eyebrow muted">Decision report · ${day(new Date())}</span>
          <${Logo} />
        </div>
        <h2>${titleOf(session)}</h2>
        <p>${explanation.aggregate.sentence}</p>
      </header>
      <${SimulatedNotice} turnout=${session.turnout} />
      ${
        session.status === "open" &&
        !session.finished &&
        html`<${Notice}>People are still answering, so this may change.<//>`
      }
      <${Verdict} verdict=${result} briefing=${session} />
      <${Panel}
        title="Ranking"
        sentence=${
          places.length < session.alternatives && `The first ${places.length} of ${number(session.alternatives)}.`
        }>
        <${Ranking} places=${places} verdict=${result} briefing=${session} />
      <//>
      ${
        problem &&
        (problem.budget
          ? html`<${Spending} problem=${problem} selection=${result.selection} />`
          : html`<${Comparison} problem=${problem} leaders=${result.leaders.slice(0, COMPARED)} />`)
      }
      <${Explanations}
        complete
        parts=${fitToSendOn(explanation.aggregate)}
        names=${explanation.names}
        briefing=${session} />
      <${Method} session=${session} result=${result} problem=${problem} />
    </article>
  `;
}

/**
 * The facilitator sees every camp, but one of one or two people would give them away to a reader.
 * @param {Api.Aggregate} aggregate
 */
function fitToSendOn(aggregate) {
  return aggregate.camps?.camps.some(({ size }) => size < 3) ? { ...aggregate, camps: null } : aggregate;
}

/** @param {{problem: Api.ProblemSpec, leaders: Api.Place[]}} props */
function Comparison({ problem, leaders }) {
  const known = leaders.filter(({ index }) => problem.alternatives[index]);
  return html`
    <${Panel} title="The leaders side by side">
      <table class="lined comparison">
        <thead>
          <tr>
            <td />
            ${known.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${problem.criteria.map(
            (criterion, column) => html`
              <tr>
                <th scope="row">${criterion.name}</th>
                ${known.map(
                  ({ index }) => html`<td>${cell(problem.alternatives[index].values[column], criterion)}</td>`,
                )}
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}

/** @param {Api.ProblemSpec} problem */
function conditions({ must_haves, criteria, budget }) {
  const bounds = must_haves.flatMap(({ column, at_least, at_most }) => {
    const criterion = criteria[column];
    return [
      at_least === null ? [] : `${criterion.name} at least ${cell(at_least, criterion)}`,
      at_most === null ? [] : `${criterion.name} at most ${cell(at_most, criterion)}`,
    ].flat();
  });
  return budget ? [`a budget of ${amount(budget.limit, budget.unit)}`, ...bounds] : bounds;
}

/** @param {{session: Api.Session, result: Api.Verdict, problem?: Api.ProblemSpec | null}} props */
function Method({ session, result, problem }) {
  const imposed = problem ? conditions(problem) : [];
  return html`
    <${Panel} title="How this was decided">
      <p>
        ${count(result.members_counted, "person", "people")} of the ${number(session.turnout.joined)} who joined
        compared options two at a time, in ${count(result.answers_counted, "answer")}. From these, eitheror estimated
        what matters to each person, allowing for slips, and combined them by the rule
        “${ruleName(session.settings.rule)}”.
      </p>
      ${imposed.length > 0 && html`<p>Conditions: ${imposed.join("; ")}.</p>`}
      <p class="muted">
        A score runs from 0, the worst on everything, to 100, the best on everything. A likely range holds the true
        figure nine times in ten. The expected shortfall is how many points the choice is expected to lose against the
        one that would win if everybody’s priorities were known exactly.
      </p>
    <//>
  `;
}

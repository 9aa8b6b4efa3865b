// Has the service apply the choices to the table.
import { usableContext } from "../editors/context-form.js";

import { call, isPassing } from "../service/http.js";
import { useLoaded } from "../ui/use-request.js";
import { useLayoutEffect, useRef } from "../ui/view.js";
import { carriedOver } from "./carry-over.js";
import { isCompared, workOf } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Work} Work */
/** @typedef {import("./draft.js").Source} Source */

/** @type {WeakMap<Source, Promise<string | null>>} */
const encoded = new WeakMap();
/** @type {WeakMap<Work, Api.Planned>} */
const known = new WeakMap();

/** @param {Source} source */
function contentOf({ entry, upload, paste, type, names }) {
  const line = (/** @type {string[]} */ cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join("\t");
  if (entry === "upload") return upload?.content;
  return entry && new Blob([{ paste, names, type: type?.map(line).join("\n") }[entry] ?? ""]);
}

/** @param {Blob} content @returns {Promise<string>} */
const base64 = (content) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });

/** @param {Work} work @param {string} token @returns {Promise<Api.Planned>} */
async function requestPlan({ source, choices }, token, with_problem = false) {
  if (!encoded.has(source)) {
    const content = contentOf(source);
    encoded.set(source, content ? base64(content) : Promise.resolve(null));
  }
  const uploaded = source.entry === "upload";
  const reading = { ...choices.reading, plain_list: source.entry === "names", ...(!uploaded && { sheet: null }) };
  const file = await encoded.get(source);
  const body = {
    file,
    filename: uploaded ? source.upload?.name : null,
    choices: { ...choices, reading },
    with_problem,
  };
  return call("POST", "/plans", { token, body });
}

/** @param {Work} work @param {string} token */
export async function planFor(work, token) {
  const plan = known.get(work) ?? (await requestPlan(work, token));
  known.set(work, plan);
  return plan;
}

/**
 * The plan follows the work, unless it is `paused`. Where the table cannot be read, the last plan of it stays.
 * @param {Work} work @param {string} token @param {boolean} paused @param {import("./draft.js").Editing["choose"]} choose
 */
export function usePlan(work, token, paused, choose) {
  const last = useRef(/** @type {{work: Work, plan: Api.Planned} | null} */ (null));
  const { value, error } = useLoaded(async () => {
    if (paused) return null;
    try {
      return { work, plan: await planFor(work, token), refusal: null };
    } catch (refusal) {
      if (isPassing(refusal)) throw refusal;
      return { work, plan: null, refusal: /** @type {Error} */ (refusal) };
    }
  }, paused || work);
  const fresh = known.get(work);
  const arrived = fresh ? { work, plan: fresh } : value?.plan && { work: value.work, plan: value.plan };
  useLayoutEffect(() => {
    if (!arrived) return;
    const before = last.current?.plan.preview;
    if (before && arrived.plan.preview.lapsed?.length) {
      const moved = carriedOver(before, arrived.plan.preview);
      if (moved) choose(moved);
    }
    last.current = arrived;
  }, [arrived?.plan]);
  const shown = [arrived, last.current].find((each) => each?.work.source === work.source);
  return { plan: shown?.plan, current: Boolean(fresh), error: error ?? (value?.work === work ? value.refusal : null) };
}

/** The settings in force, of which some follow from the rest. @param {Draft} draft @param {Api.Planned} plan */
export function settingsOf(draft, { defaults, preview }) {
  const settings = { ...defaults, ...draft.settings };
  const { kind, budget } = workOf(draft).choices;
  const rows = preview.kept.filter(Boolean).length;
  const judged = preview.columns.some(isCompared);
  return {
    ...settings,
    // A cap below the fewest questions lowers that too, since it is out of sight.
    min_questions: Math.min(settings.min_questions, settings.max_questions),
    goal: draft.way === "criteria" ? "weights" : settings.goal,
    shortlist: settings.shortlist && rows && !budget ? Math.min(settings.shortlist, rows) : null,
    table_only: settings.table_only || !preview.named,
    fixed_weights: settings.fixed_weights && preview.use_weights && kind === "criteria",
    ...(!(judged && rows) && {
      table_only: false,
      hide_names: false,
      what_if: defaults.what_if,
      model: defaults.model,
    }),
  };
}

/** What opens a session, and who has rated already. For a draft with no doubts. @param {Draft} draft @param {string} token */
export async function finishedPlan(draft, token) {
  const context = usableContext(draft.context);
  const plan = await requestPlan(workOf(draft), token, true);
  if (!plan.problem) throw new Error(plan.preview.doubts?.[0].message);
  const settings = settingsOf(draft, plan);
  if (plan.raters.length && settings.anonymous) {
    throw new Error("The ratings in your file belong to named people, so this session cannot be anonymous.");
  }
  return { session: { ...context, problem: plan.problem, settings }, raters: plan.raters };
}

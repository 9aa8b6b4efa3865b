// Bundled problems to try things on. Every name and figure in them is invented.
import { uploadPicture } from "../editors/picture-input.js";
import { NO_DRAFT, withWork, workOf } from "./draft.js";
import { finishedPlan, planFor } from "./planning.js";

/**
 * @typedef {object} Example
 * @property {string} title
 * @property {string} tag
 * @property {string} blurb
 * @property {import("./draft.js").Way} way
 * @property {string} [file]
 * @property {string} [pictures] A column for the pictures in examples/plans, which are numbered as the rows are.
 * @property {object} [choices]
 * @property {import("./draft.js").Draft["context"]} [context]
 */

/** @param {string[]} levels From the fewest points to the most. */
const scale = (...levels) => ({ added: true, direction: "max", levels });
/** @param {string} group @param {string} description */
const rated = (group, description) => ({ added: true, use: "rate", group, description });

/** @type {Example[]} */
export const EXAMPLES = [
  {
    title: "Choose a helpdesk vendor",
    tag: "Criteria",
    blurb: "Eight vendors, compared on cost, ratings and support.",
    way: "table",
    file: "helpdesk.csv",
  },
  {
    title: "Find a flat to share",
    tag: "Tastes differ",
    blurb: "Twelve flats. People differ on the district and on how many rooms they want.",
    way: "table",
    file: "flats.csv",
    pictures: "Floor plan",
    choices: {
      columns: {
        Floor: { direction: "ideal", ideal: "2" },
        "Floor plan": { added: true, use: "picture" },
      },
    },
    context: { question: "Which flat would you rather live in?" },
  },
  {
    title: "Which plan is best for the bakery’s profit?",
    tag: "Scenarios",
    blurb: "The yearly profit of seven plans in four possible economies.",
    way: "table",
    file: "expansion.csv",
    choices: { kind: "scenarios" },
    context: {
      introduction:
        "Each card shows a plan’s yearly profit in four possible economies. Only one of them will come about, and " +
        "nobody knows which.",
      question: "Not knowing which economy will come, which plan would you take?",
    },
  },
  {
    title: "Which office has the best commute?",
    tag: "Stakeholders",
    blurb: "Seven sites, and each team’s commute to them.",
    way: "table",
    file: "office.csv",
    choices: { kind: "stakeholders" },
    context: {
      introduction:
        "Each card shows how long every team would travel. Answer for the company as a whole, not for your own team.",
      question: "For the company as a whole, which site is better?",
    },
  },
  {
    title: "Share out a community fund",
    tag: "Budget",
    blurb: "Twelve projects apply, and there is £120,000 to give.",
    way: "table",
    file: "grants.csv",
    choices: { budget: { column: "Cost", limit: "120000" } },
  },
  {
    title: "Pick the team’s day out",
    tag: "List",
    blurb: "Ten ideas, with nothing but their names.",
    way: "list",
    file: "day-out.txt",
    context: { question: "Which would you rather do?" },
  },
  {
    title: "Hire a team lead",
    tag: "Panel",
    blurb: "Six candidates, whom each panellist rates on four criteria. Salaries are ranges.",
    way: "panel",
    file: "hiring.csv",
    choices: {
      columns: {
        Expertise: rated("Craft", "How well they know the work that the team does."),
        Judgement: rated("Craft", "How they reasoned about the case study."),
        Leadership: rated("People", "How they have helped others to do good work."),
        Communication: rated("People", "How clearly they explained, and how well they listened."),
        "Salary asked": { group: "Terms" },
        "Notice period": { group: "Terms" },
      },
    },
    context: { question: "Whom would you rather hire?" },
  },
  {
    title: "Set the points for a home repair fund",
    tag: "Criteria alone",
    blurb: "Five criteria and no applications yet. The result is a table of points.",
    way: "criteria",
    choices: {
      columns: {
        "Danger to health": scale("None", "Possible", "Serious"),
        "State of the home": scale("Worn", "Damaged", "Unfit to live in"),
        "People at risk": scale("No one", "One person", "Several people"),
        "Household income": { added: true, direction: "min", unit: "£", low: "12000", high: "40000" },
        "Time waited": { added: true, direction: "max", unit: "months", low: "0", high: "24" },
      },
      impossible: [{ "Danger to health": "None", "State of the home": "Unfit to live in" }],
    },
    context: {
      question: "Which household should be helped first?",
      segment_questions: [{ name: "Your role", options: ["Surveyor", "Caseworker", "Trustee"] }],
    },
  },
];

/** @param {Example} example @param {string} token @returns {Promise<import("./draft.js").Draft>} */
export async function exampleDraft({ title, way, file, pictures, choices, context }, token) {
  const draft = { ...NO_DRAFT, way, context: { ...context, title: `${title} (invented example)` } };
  const work = { source: await sourceOf(file, way), choices: { ...workOf(draft).choices, ...choices } };
  if (!pictures) return { ...draft, ...withWork(draft, work) };
  const { keys } = (await planFor(work, token)).preview;
  const rows = keys.map(async (key, row) => {
    const id = await uploadPicture(await (await fetchExample(`plans/${row + 1}.png`)).blob(), token);
    return [key, { cells: { [pictures]: id } }];
  });
  const pictured = { ...work.choices, rows: Object.fromEntries(await Promise.all(rows)) };
  return { ...draft, ...withWork(draft, { ...work, choices: pictured }) };
}

/** @param {string} name */
const fetchExample = (name) => fetch(new URL(`../examples/${name}`, import.meta.url));

/** @param {string | undefined} name @param {string} way @returns {Promise<import("./draft.js").Source>} */
async function sourceOf(name, way) {
  if (!name) return { entry: null };
  const file = await fetchExample(name);
  if (way === "list") return { entry: "names", names: await file.text() };
  return { entry: "upload", upload: { name, content: await file.blob() } };
}

/** What `POST /sessions` takes to open an example as it stands. @param {Example} example @param {string} token */
export const exampleSession = async (example, token) =>
  (await finishedPlan(await exampleDraft(example, token), token)).session;

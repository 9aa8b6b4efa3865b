// A session looks for one winner, a shortlist, a ranking, a portfolio or a table of points, and its pages word things to match.
import { t } from "../ui/language.js";

const BEST = { several: false, chance: t("result-chance-best"), mark: "" };
const BELONGING = { several: true, chance: t("result-chance-belonging") };
const AIMS = {
  winner: { ...BEST, subject: t("result-subject-winner") },
  shortlist: { ...BELONGING, subject: t("result-subject-shortlist"), mark: t("result-shortlisted") },
  portfolio: { ...BELONGING, subject: t("result-subject-portfolio"), mark: t("result-in-portfolio") },
  ranking: { ...BEST, subject: t("result-subject-ranking") },
  points: { ...BEST, subject: t("result-subject-points") },
};

/** @param {Api.Briefing} briefing */
export const seeksPoints = ({ settings }) => settings.goal === "weights";

/** A shortlist with a place for all asks for their order. @param {Api.Briefing} briefing */
export const seeksRanking = ({ settings, alternatives }) => (settings.shortlist ?? 1) >= Math.max(2, alternatives);

/** @param {Api.Briefing} briefing */
export function aimOf(briefing) {
  if (seeksPoints(briefing)) return AIMS.points;
  if (briefing.portfolio) return AIMS.portfolio;
  if (seeksRanking(briefing)) return AIMS.ranking;
  return (briefing.settings.shortlist ?? 1) > 1 ? AIMS.shortlist : AIMS.winner;
}

/**
 * The columns of what is compared. A portfolio's sum of levels is no level itself: of two levels it counts the second,
 * and more levels count their positions as points, with the key beside the name.
 * @param {Pick<Api.Briefing, "criteria" | "portfolio">} briefing
 */
export function comparedColumns({ criteria, portfolio }) {
  return criteria.map((criterion) => {
    const { name, levels } = criterion;
    if (!portfolio || !levels.length) return criterion;
    if (levels.length === 2) return { ...criterion, levels: [], unit: `× ${levels[1]}` };
    const key = levels.map((level, points) => `${level} ${points}`).join(", ");
    return { ...criterion, levels: [], unit: "", name: t("result-level-points", { name, key }) };
  });
}

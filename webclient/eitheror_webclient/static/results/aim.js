// A session looks for one winner, a shortlist or a portfolio, and its pages word things to match.

const AIMS = {
  winner: { several: false, subject: "The group’s choice", chance: "Chance of being best", mark: "" },
  shortlist: { several: true, subject: "The shortlist", chance: "Chance of belonging", mark: "Shortlisted" },
  portfolio: { several: true, subject: "The best portfolio", chance: "Chance of belonging", mark: "In the portfolio" },
};

/** @param {Api.Briefing} briefing */
export function aimOf({ portfolio, settings }) {
  if (portfolio) return AIMS.portfolio;
  return (settings.shortlist ?? 1) > 1 ? AIMS.shortlist : AIMS.winner;
}

/**
 * The columns of what is compared. A portfolio's sum of levels is no level itself.
 * @param {Pick<Api.Briefing, "criteria" | "portfolio">} briefing
 */
export function comparedColumns({ criteria, portfolio }) {
  return portfolio ? criteria.map((criterion) => ({ ...criterion, levels: [] })) : criteria;
}

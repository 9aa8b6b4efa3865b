// A session looks for one winner, a shortlist or a portfolio, and its pages word things to match.

const AIMS = {
  winner: { several: false, subject: "The group’s choice", chance: "Chance of being best", mark: "" },
  shortlist: { several: true, subject: "The shortlist", chance: "Chance of belonging", mark: "Shortlisted" },
  portfolio: { several: true, subject: "The best package", chance: "Chance of belonging", mark: "In the package" },
};

/** @param {Api.Briefing} briefing */
export function aimOf({ portfolio, settings }) {
  if (portfolio) return AIMS.portfolio;
  return (settings.shortlist ?? 1) > 1 ? AIMS.shortlist : AIMS.winner;
}

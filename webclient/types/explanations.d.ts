// The fields that the pages use of the engine's explanations. Their meaning is in engine/eitheror/explanations/records.py.

declare namespace Explained {
  type Said = { sentence: string };
  type Interval = { low: number; high: number };

  type Contribution = {
    column: number;
    criterion: string;
    winner_value: number;
    runner_up_value: number;
    amount: number;
  };
  type Margin = Said & { winner: number; runner_up: number; contributions: Contribution[] };
  type Priorities = Said & { importances: (Interval & { criterion: string; share: number })[] };
  type Interaction = Said & Interval & { first: number; second: number; strength: number };
  type ValueCurve = Said & {
    column: number;
    criterion: string;
    points: number[];
    value: number[];
    low: number[];
    high: number[];
    shape: "straight" | "diminishing" | "growing";
  };
  type RiskAttitude = Said & Interval & { caution: number; rank_weights: number[] };
  type Taste = {
    priorities: Priorities | null;
    interactions: Interaction[];
    curves: ValueCurve[];
    risk: RiskAttitude | null;
  };
  type Flip = Said & { challenger: number | null; size: number; before: number[]; after: number[] };
  type Robustness = Said & {
    chosen: number;
    best_worst_case: number;
    best_mean: number;
    least_regret: number;
    alternatives: { row: number; worst: number; mean: number; greatest_regret: number }[];
  };
  type Member = Said & {
    member: string;
    answers: number;
    best: number;
    margin: Margin | null;
    taste: Taste;
    flip: Flip | null;
    robustness: Robustness | null;
    consistency: Said & { seems_random: boolean; conflicts: (Said & { position: number })[] };
    standing: (Said & Interval & { camp: number; loss: number }) | null;
  };
  type Agreement = Said & { score: number; support: number };
  type Camp = Said & {
    size: number;
    share: number;

    priorities: Priorities | null;
    risk: RiskAttitude | null;
  };
  type Camps = Said & { camps: Camp[] };
  type Rules = Said & { rule: string; choices: { rule: string; row: number }[] };
  type Aggregate = Said & {
    margin: Margin | null;
    taste: Taste | null;
    flip: Flip | null;
    robustness: Robustness | null;
    agreement: Agreement | null;
    camps: Camps | null;
    rules: Rules | null;
  };
  type Losers = Said & { members: string[]; losses: number[] };
}

// The fields that the pages use of the service's messages. Their meaning is in service/eitheror_service/messages/.

declare namespace Api {
  type Notice = { code: string; message: string };
  type Kind = "criteria" | "scenarios" | "stakeholders";
  type Direction = "max" | "min";
  type Choice = "left" | "right" | "equal" | "skip";
  type Status = "asking" | "thinking" | "done" | "closed";

  type Criterion = { name: string; direction: Direction; unit: string; levels: string[]; weight: number | null };
  type Alternative = { name: string; values: number[]; withdrawn: boolean };
  type MustHave = { column: number; at_least: number | null; at_most: number | null };
  type Constraints = {
    min_count: number | null;
    max_count: number | null;
    required: number[];
    excluded: number[];
    exclusive: number[][];
  };
  type Budget = Constraints & { costs: number[]; limit: number };
  type Problem = {
    kind: Kind;
    criteria: Criterion[];
    alternatives: Alternative[];
    must_haves: MustHave[];
    budget: Budget | null;
  };
  type Settings = {
    min_questions: number;
    max_questions: number;
    tolerance: number;
    what_if: boolean;
    rule: string;
    goal: "group" | "each";
    model: string;
    shortlist: number | null;
    anonymous: boolean;
    hide_names: boolean;
    personal_links_only: boolean;
  };
  type Plan = { problem: Problem; settings: Settings };
  type TrialStep = { notes: Note[]; candidates: number; question: Pair | null };

  type Note = { row: number | null; column: string | null; message: string; code: string; suggestion: number | null };
  type Column = {
    name: string;
    values: (number | null)[];
    cells: string[];
    unit: string;
    direction: Direction | null;
    suggested_direction: Direction | null;
    levels: string[];
    needs_order: boolean;
    weight: number | null;
    other_values: (number | null)[] | null;
  };
  type Table = {
    names: string[];
    columns: Column[];
    notes: Note[];
    name_column: string | null;
    left_out: { name: string; reason: string }[];
    sheets: string[];
    sheet: string | null;
  };

  type Side = {
    name: string;
    values: number[];
    index: number | null;
    rows: number[] | null;
    row_names: string[] | null;
  };
  type Pair = { left: Side; right: Side };
  type Reply = { choice: Choice; strong: boolean };
  type GivenAnswer = Pair & Reply & { question_id: string };
  type State = {
    version: number;
    status: Status;
    answered: number;
    question: (Pair & { id: string }) | null;
    progress: number;
    last_question_id: string | null;
    results_shown: boolean;
    edition: number;
    error: Notice | null;
  };
  type Invitation = { title: string; anonymous: boolean };
  type Joined = { participant_id: string; token: string };
  type Participant = {
    participant_id: string;
    name: string;
    weight: number;
    simulated: boolean;
    status: Status;
    answered: number;
    progress: number;
    error: Notice | null;
    token: string | null;
  };

  type Standing = {
    index: number;
    name: string;
    value: number;
    low: number;
    high: number;
    probability_best: number;
    probability_selected: number;
  };
  type Verdict = {
    best: number;
    selection: number[];
    expected_loss: number;
    status: "open" | "settled" | "too_close" | "question_cap";
    optimality_gap: number | null;
    answers_counted: number;
    members_counted: number;
    leaders: Standing[];
  };
  type Result = Verdict & {
    ranking: number[];
    names: string[];
    values: number[];
    low: number[];
    high: number[];
    probability_best: number[];
    probability_selected: number[];
  };
  type Explanation = {
    aggregate: Explained.Aggregate;
    members: Explained.Member[];
    losers: Explained.Losers | null;
    random_answerers: { members: string[]; sentence: string } | null;
  };
  type OwnResult = { result: Verdict; explanation: Explained.Member };

  type Turnout = { joined: number; finished: number; failed: number; simulated: number; answers: number };
  type Briefing = {
    title: string;
    kind: Kind;
    criteria: Criterion[];
    alternatives: number;
    portfolio: boolean;
    settings: Settings;
  };
  type SessionUpdate = {
    id: string;
    version: number;
    edition: number;
    status: "open" | "closed";
    results_shown: boolean;
    finished: boolean;
    turnout: Turnout;
    result: Verdict | null;
    error: Notice | null;
  };
  type Session = SessionUpdate &
    Briefing & {
      created_at: string | null;
      join_code: string | null;
      join_url: string | null;
      join_qr: string | null;
      warnings: Notice[];
    };
  type Listing = Pick<Session, "id" | "title" | "status" | "turnout" | "created_at">;
  type Opened = { id: string; facilitator_token: string };
  type Links = { facilitator: string; observer: string; projector: string };
}

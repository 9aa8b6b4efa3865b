// The service's messages, as `Api.State` and so on. `npm run types` generates openapi.d.ts from the OpenAPI document.
import type * as Schemas from "./openapi.js";

export * from "./openapi.js";
export as namespace Api;

export type Briefing = Schemas.CurrentBriefing;
export type Kind = Schemas.ProblemSpec["kind"];
export type Direction = Schemas.Criterion["direction"];
export type Choice = Schemas.Answer["choice"];
export type Reply = Omit<Schemas.Answer, "question_id">;

type Children = import("preact").ComponentChildren;

/** A call under /sessions/{id}. */
// biome-ignore lint/suspicious/noExplicitAny: each caller names the reply's type
type SessionCall = (method: string, path?: string, body?: object) => Promise<any>;

/** A session as it now stands, for its facilitator or an observer. */
type Watched = { session: Api.Session; api: SessionCall };

/** An event of a form control. */
type FieldEvent = Event & { currentTarget: HTMLInputElement };

/** Set by vendor/chart.js, which has no build as a module that a browser can load alone. */
declare const Chart: typeof import("chart.js").Chart;

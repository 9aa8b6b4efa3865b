type Children = import("preact").ComponentChildren;

/** An event of a form control. */
type FieldEvent = Event & { currentTarget: HTMLInputElement };

/** Set by vendor/chart.js, which has no build as a module that a browser can load alone. */
declare const Chart: typeof import("chart.js").Chart;

import { html } from "./view.js";

const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14m-6-6 6 6 6-6",
  download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  edit: "M4 20h4L20 8l-4-4L4 16zm9.5-13.5 4 4",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zm7 0a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  forward: "M5 12h14m-6-6 6 6-6 6",
  info: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m9-1v5m0-8.2v.2",
  play: "M7 4.5v15l12-7.5z",
  plus: "M12 5v14M5 12h14",
  screen: "M3 4h18v12H3zm5 16h8m-4-4v4",
  skip: "m5 6 8 6-8 6zm13 0v12",
  undo: "M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3",
  up: "M12 19V5m-6 6 6-6 6 6",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  warning: "M12 3.5 22 20H2zm0 6.5v4m0 2.8v.2",
};

/** @param {{name: keyof PATHS}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

export function Logo() {
  return html`
    <span class="logo">
      <img src="static/icon.svg" alt="" />
      eitheror
    </span>
  `;
}

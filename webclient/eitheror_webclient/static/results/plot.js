// Chart.js, loaded when the first chart is shown and drawn in the page's colours.
import { html, useEffect, useRef, useState } from "../ui/view.js";

/** @typedef {Record<"accent" | "faint" | "other" | "muted" | "line" | "sunken", string>} Palette */
/** @typedef {import("chart.js").ChartConfiguration<any>} Configuration */

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** @param {Element} element @returns {Palette} */
function paletteOf(element) {
  const style = getComputedStyle(element);
  const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  return {
    accent: read("accent"),
    faint: read("faint"),
    other: read("other"),
    muted: read("muted"),
    line: read("line"),
    sunken: read("sunken"),
  };
}

async function loadLibrary() {
  await Promise.all([import("../vendor/chart.js"), document.fonts.ready]);
  Object.assign(Chart.defaults, {
    animation: false,
    maintainAspectRatio: false,
    // A canvas is printed as it was drawn for the screen, so it needs the pixels now.
    devicePixelRatio: Math.max(2, devicePixelRatio),
  });
  Object.assign(Chart.defaults.font, { family: "Figtree, system-ui, sans-serif", size: 13 });
  Chart.defaults.plugins.legend.display = false;
}

/** @type {Promise<void> | undefined} */
let library;

/**
 * @param {{label: string, height: number, data: unknown, draw: (palette: Palette) => Configuration}} props `data` is
 *   what is drawn; `height` is in rem.
 */
export function Plot({ label, height, data, draw }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const chart = useRef(/** @type {import("chart.js").Chart | null} */ (null));
  const [theme, setTheme] = useState("");

  useEffect(() => {
    library ??= loadLibrary();
    const follow = () => library?.then(() => setTheme(DARK.matches ? "dark" : "light"));
    follow();
    DARK.addEventListener("change", follow);
    return () => {
      DARK.removeEventListener("change", follow);
      chart.current?.destroy();
    };
  }, []);

  useEffect(() => {
    if (!theme || !canvas.current) return;
    const configuration = draw(paletteOf(canvas.current));
    if (!chart.current) chart.current = new Chart(canvas.current, configuration);
    else Object.assign(chart.current, { data: configuration.data, options: configuration.options }).update();
  }, [theme, JSON.stringify(data)]);

  return html`<div class="plot" style=${{ height: `${height}rem` }}>
    <canvas ref=${canvas} role="img" aria-label=${label} />
  </div>`;
}

/**
 * @param {Palette} palette
 * @param {{title?: string, grid?: boolean, ticks?: object, [option: string]: unknown}} options Others go to Chart.js.
 */
export function axis(palette, { title, grid = true, ticks, ...rest }) {
  return {
    border: { color: palette.line },
    grid: { display: grid, color: palette.line },
    ticks: { color: palette.muted, maxRotation: 0, ...ticks },
    title: { display: Boolean(title), text: title, color: palette.muted },
    ...rest,
  };
}

/** A canvas cannot wrap a label. @param {string} text */
export const shorten = (text, most = 20) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

// Requests to the service, as state of a view.
import { isPassing, sleep } from "../service/http.js";
import { useLayoutEffect, useRef, useState } from "./view.js";

/**
 * Loads a value, and again whenever `trigger` changes, keeping the old one meanwhile.
 * Loads never overlap and are `pause` milliseconds apart, so a burst of changes costs one more.
 * @template T @param {(old: NoInfer<T> | null) => Promise<T>} load May give the old value back, where that is known to be current.
 * @param {unknown} [trigger]
 */
export function useLoaded(load, trigger, pause = 0) {
  const [state, setState] = useState(
    /** @type {{value: T | null, error: Error | null}} */ ({ value: null, error: null }),
  );
  const job = useRef({ load, wanted: false, running: /** @type {Promise<void> | null} */ (null), shown: true }).current;
  job.load = load;
  const latest = useRef(state.value);

  /** Resolves once a load that began after this call has ended. */
  function reload() {
    job.wanted = true;
    if (job.shown) job.running ??= keepLoading();
    return job.running;
  }

  async function keepLoading() {
    while (job.wanted && job.shown) {
      job.wanted = false;
      try {
        latest.current = await job.load(latest.current);
        setState({ value: latest.current, error: null });
      } catch (error) {
        setState({ value: latest.current, error: /** @type {Error} */ (error) });
        job.wanted ||= isPassing(error);
        await sleep(2000);
      }
      await sleep(pause);
    }
    job.running = null;
  }

  useLayoutEffect(() => {
    job.shown = true;
    reload();
    return () => {
      job.shown = false;
    };
  }, [trigger]);
  return { ...state, reload };
}

/** Runs what the user asked for, one thing at a time, and keeps its error to show. */
export function useAction() {
  const [state, setState] = useState({ busy: false, error: /** @type {Error | null} */ (null) });
  const running = useRef(false);

  /** @param {() => unknown} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    try {
      await action();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: /** @type {Error} */ (error) });
    }
    running.current = false;
  }

  /** @param {() => unknown} action */
  const submit = (action) => (/** @type {Event} */ event) => {
    event.preventDefault();
    run(action);
  };
  return { ...state, run, submit };
}

// Follows one versioned state: pushed over a websocket, and polled whenever there is none.
import { language } from "../ui/language.js";
import { io } from "../vendor/socket.io.js";
import { isRefusal, ROOT, ServiceError, sleep } from "./http.js";

/** How long a reply may take before it counts as lost. */
export const PATIENCE = 2000;
const HEARTBEAT = 30000;

/**
 * @template T
 * @typedef {object} Source
 * @property {object} auth
 * @property {string} event The socket event that carries the state.
 * @property {(after: number) => Promise<T>} poll Waits a while for a version past `after`; -1 asks for any at once.
 * @property {(state: T) => void} onState Called with each newer state.
 * @property {(online: boolean) => void} onOnline
 * @property {(error: Error) => void} onEnd Called when the token stops working.
 */

/** @template {{version: number, result_version?: number | null}} T */
export class Feed {
  version = -1;
  resultVersion = -1;
  closed = false;
  polling = false;
  heartbeat = 0;
  deadline = 0;

  /** @param {Source<T>} source */
  constructor(source) {
    this.source = source;
    this.socket = io({
      path: `${ROOT.pathname}socket.io`,
      auth: { ...source.auth, language },
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 5000,
    });
    this.socket.on(source.event, this.receive);
    this.socket.on("revoked", (notice) => this.end(new ServiceError(notice)));
    this.socket.on("disconnect", this.pollWhileDown);
    this.socket.on("connect_error", this.pollWhileDown);
    // A firewall may swallow the handshake without refusing it.
    setTimeout(this.pollWhileDown, PATIENCE);
    addEventListener("online", this.sync);
    document.addEventListener("visibilitychange", this.sync);
  }

  /** @param {T} state */
  receive = (state) => {
    if (this.closed) return;
    clearTimeout(this.deadline);
    this.deadline = 0;
    clearTimeout(this.heartbeat);
    // Events can be lost while the socket stays open. The jitter keeps a full room from asking all at once.
    this.heartbeat = setTimeout(this.sync, HEARTBEAT * (0.75 + Math.random() / 2));
    this.source.onOnline(true);
    // A participant's state keeps its version when only the group's result moves.
    const resultVersion = state.result_version ?? -1;
    if ((state.version - this.version || resultVersion - this.resultVersion) <= 0) return;
    [this.version, this.resultVersion] = [state.version, resultVersion];
    this.source.onState(state);
  };

  /** Asks for the state again. A socket that stays silent, as after a phone's sleep, is replaced. */
  sync = () => {
    if (this.closed || this.deadline) return;
    const { connected } = this.socket;
    if (connected) this.socket.emit("sync");
    // The poll that is under way may be lost too. Its own failure, or the deadline, reports what is wrong.
    else this.source.poll(-1).then(this.receive, () => {});
    this.deadline = setTimeout(() => {
      this.deadline = 0;
      this.source.onOnline(false);
      if (connected) this.socket.io.engine.close();
    }, 2 * PATIENCE);
  };

  pollWhileDown = async () => {
    if (this.polling) return;
    this.polling = true;
    let after = -1;
    while (!this.closed && !this.socket.connected) {
      try {
        this.receive(await this.source.poll(after));
        after = this.version;
        // Socket.IO gives up by itself once the server has refused it, even for a passing cause.
        if (!this.socket.active && !this.closed) this.socket.connect();
      } catch (error) {
        after = -1;
        if (isRefusal(error)) this.end(/** @type {Error} */ (error));
        else if (!this.socket.connected) this.source.onOnline(false);
        await sleep(500 + Math.random() * 1000);
      }
    }
    this.polling = false;
  };

  /** @param {Error} error */
  end(error) {
    if (this.closed) return;
    this.close();
    this.source.onEnd(error);
  }

  close() {
    this.closed = true;
    this.socket.disconnect();
    clearTimeout(this.heartbeat);
    clearTimeout(this.deadline);
    removeEventListener("online", this.sync);
    document.removeEventListener("visibilitychange", this.sync);
  }
}

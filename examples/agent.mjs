// An agent that prefers whichever side scores higher by its own weights.
// Usage: npm install socket.io-client && node agent.mjs http://127.0.0.1:8000 JOIN_CODE 0.7 0.2 0.1
// Give one weight for each column, for a unit of its values, and a negative one where less is better.
import { io } from "socket.io-client";

const [url, joinCode, ...weights] = process.argv.slice(2);

/** @param {{values: number[]}} side */
const score = (side) => side.values.reduce((sum, value, column) => sum + Number(weights[column]) * value, 0);

const response = await fetch(`${url}/api/v1/join`, {
  method: "POST",
  body: JSON.stringify({ join_code: joinCode, name: "Node agent" }),
});
const joined = await response.json();
if (joined.error) throw new Error(joined.error.message);

const socket = io(url, { auth: { token: joined.token }, transports: ["websocket"], reconnectionDelayMax: 2000 });
// A lost state or answer is made up for by asking again. An answer that arrives twice counts once.
const resync = setInterval(() => socket.emit("sync"), 2000);
let version = -1;

socket.on("state", (state) => {
  if (state.version < version) return;
  version = state.version;
  if (state.status === "asking") {
    const { id, left, right } = state.question;
    socket.emit("answer", { question_id: id, choice: score(left) > score(right) ? "left" : "right" });
  } else if (state.status === "rating") {
    // This agent rates nothing, and goes on to the questions.
    const headers = { Authorization: `Bearer ${joined.token}` };
    fetch(`${url}/api/v1/me/ratings`, { method: "POST", headers, body: '{"done": true}' }).catch(console.error);
  } else if (state.status !== "thinking") {
    console.log(state.error?.message ?? `Done after ${state.answered} answers.`);
    clearInterval(resync);
    socket.close();
  }
});

import { call, ROOT } from "../service/http.js";
import { IconButton } from "../ui/button.js";
import { FileButton } from "../ui/fields.js";
import { useAction } from "../ui/use-request.js";
import { html } from "../ui/view.js";

/** @param {Blob} file @param {string} token @returns {Promise<string>} Its id. */
export async function uploadPicture(file, token) {
  return (await call("POST", "/pictures", { token, body: new Blob([file], { type: "application/octet-stream" }) })).id;
}

/**
 * A picture, by the id that its upload returns. `session` is the one that has stored it, if any.
 * @param {{label: string, token: string, session?: string, value: string, onChange: (id: string) => void}} props
 */
export function PictureInput({ label, token, session, value, onChange }) {
  const { busy, error, run } = useAction();
  /** @param {File} file */
  const upload = (file) => run(async () => onChange(await uploadPicture(file, token)));
  const address = new URL(`api/v1${session ? `/sessions/${session}` : ""}/pictures/${value}`, ROOT);
  return html`
    <div class="row tight picture">
      ${
        value
          ? html`
              <img src=${address} alt=${label} />
              <${IconButton} icon="close" label="Remove ${label}" onClick=${() => onChange("")} />
            `
          : html`
              <${FileButton} accept="image/jpeg,image/png,image/webp,image/gif" onFile=${upload}>
                ${busy ? "Sending…" : "Choose"}<span class="unseen">${label}</span>
              <//>
            `
      }
    </div>
    ${error && html`<small class="fault" role="alert">${error.message}</small>`}
  `;
}

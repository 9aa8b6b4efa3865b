// Inviting people by name.
import { Copy } from "../ui/copy.js";
import { Field, TextArea } from "../ui/fields.js";
import { Failure } from "../ui/notice.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-request.js";
import { html, useState } from "../ui/view.js";
import { TagFields } from "./tags.js";

/** @param {Watched & {onInvited: () => void}} props */
export function PersonalLinks({ session, api, onInvited }) {
  const [names, setNames] = useState("");
  const [invited, setInvited] = useState(/** @type {{name: string, url: string}[]} */ ([]));
  const [tags, setTags] = useState(/** @type {Record<string, string>} */ ({}));
  const { busy, error, submit } = useAction();

  // A name leaves the box once it has its link, so that trying again after a failure invites nobody twice.
  async function invite() {
    const waiting = names.split("\n").flatMap((line) => line.trim() || []);
    for (const [position, name] of waiting.entries()) {
      const { url } = await api("POST", "/participants", { name, tags });
      setInvited((earlier) => [...earlier, { name, url }]);
      setNames(waiting.slice(position + 1).join("\n"));
      onInvited();
    }
  }

  return html`
    <${Panel}
      title="Personal links"
      sentence="Invite people by name. To find someone’s link again, press their name below.">
      <form class="row invite" onSubmit=${submit(invite)}>
        <${Field} label="Names, one to a line">
          <${TextArea} required rows="2" readonly=${busy} value=${names} onChange=${setNames} />
        <//>
        <${TagFields} session=${session} tags=${tags} onChange=${setTags} />
        <button class="button" aria-disabled=${busy}>Make links</button>
      </form>
      <${Failure} error=${error} />
      ${
        invited.length > 0 &&
        html`<div class="fields">
          ${invited.map(
            ({ name, url }) => html`<div class="field">${name}<${Copy} label="Link for ${name}" text=${url} /></div>`,
          )}
        </div>`
      }
    <//>
  `;
}

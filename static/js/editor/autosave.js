// Sends every change to the server, which stores it and answers with the drawing and the checks.

import { askServer } from "../map-library/requests.js";
import { wait } from "../requests.js";
import { newActionId } from "../send.js";

const RETRY = 1000;

export class Autosave {
  #url;
  #revision;
  #listeners;
  #window = newActionId();
  #unsaved = null;
  #sending = null;

  /** `reviewed(review, draft)` hears each answer, and `status(text, isTrouble)` how the saving goes. */
  constructor(url, revision, listeners) {
    this.#url = url;
    this.#revision = revision;
    this.#listeners = listeners;
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
  }

  save(draft) {
    this.#unsaved = draft;
    this.#listeners.status("Saving…");
    this.#sending ??= this.#send().finally(() => (this.#sending = null));
  }

  /** Whether everything is stored, once the server has said. */
  async whenSaved() {
    await this.#sending;
    return this.#unsaved === null;
  }

  // One request at a time, so that an older draft can never arrive after a newer one.
  async #send() {
    const { reviewed, status } = this.#listeners;
    while (this.#unsaved) {
      const draft = this.#unsaved;
      const edit = { draft, revision: this.#revision, window: this.#window };
      const { answer, refusal } = await askServer(this.#url, edit);
      const isLatest = draft === this.#unsaved;
      if (answer) {
        this.#revision = answer.revision;
        if (isLatest) this.#unsaved = null;
        reviewed(answer, draft);
      } else if (!refusal) {
        status("Not saved: the server does not answer. Trying again…", true);
        await wait(RETRY);
      } else if (isLatest) return status(`Not saved. ${refusal}`, true);
    }
    status("Saved");
  }
}

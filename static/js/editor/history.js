// Holds the draft, and undoes and redoes its edits.

/** @import { Draft } from "./edits.js" */

const UNDO_LIMIT = 200;

export class History {
  #past = [];
  #future = [];
  #undoGroup = null;
  #changed;

  /**
   * @param {Draft} draft
   * @param {() => void} changed
   */
  constructor(draft, changed) {
    this.draft = draft;
    this.#changed = changed;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * `change` alters a copy. Edits in a row with the same `undoGroup`, such as typing, undo together.
   * @template Result
   * @param {(draft: Draft) => Result} change
   * @param {string} [undoGroup]
   */
  edit(change, undoGroup = null) {
    const next = structuredClone(this.draft);
    const result = change(next);
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return result;
    if (undoGroup === null || undoGroup !== this.#undoGroup)
      this.#past = [...this.#past.slice(-UNDO_LIMIT), this.draft];
    this.#future = [];
    this.#setDraft(next, undoGroup);
    return result;
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  #step(from, to) {
    if (!from.length) return;
    to.push(this.draft);
    this.#setDraft(from.pop(), null);
  }

  #setDraft(draft, undoGroup) {
    this.draft = draft;
    this.#undoGroup = undoGroup;
    this.#changed();
  }
}

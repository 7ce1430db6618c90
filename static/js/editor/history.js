// The draft, and the way back through its edits.

const DEPTH = 200;

export class History {
  #past = [];
  #future = [];
  #run = null;
  #changed;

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

  /** `change` alters a copy. Edits in a row with the same `run`, such as typing, undo together. */
  edit(change, run = null) {
    const next = structuredClone(this.draft);
    const result = change(next);
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return result;
    if (run === null || run !== this.#run) this.#past = [...this.#past.slice(-DEPTH), this.draft];
    this.#future = [];
    this.#become(next, run);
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
    this.#become(from.pop(), null);
  }

  #become(draft, run) {
    this.draft = draft;
    this.#run = run;
    this.#changed();
  }
}

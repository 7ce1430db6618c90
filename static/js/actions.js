// Buttons and forms with data-act send that action. See docs/developing.md.

import { confirmed, forgetRefusal, toast } from "./feedback.js";
import { fieldsOf, forgetEdits, replacesStored } from "./forms.js";
import { byLabel } from "./labels.js";
import { aboutOddScores } from "./odd-scores.js";
import { wait } from "./requests.js";
import { newActionId, sendAction } from "./send.js";

// A pause or a result that arrived minutes late would surprise everyone, so the tries end.
const KEEP_TRYING = 15_000;

// An action that got no answer may have arrived. Pressed again, it goes under the same id.
/** @type {{ key?: string, action?: { id: string } }} */
let unanswered = {};
const sending = new WeakMap();

// Leaving the page would end their tries.
const retrying = new Set();
addEventListener("beforeunload", (event) => retrying.size && !document.body.hidden && event.preventDefault());

const withoutSeen = (fields) => JSON.stringify({ ...fields, seen: null });

/** Gives the receipt, or tells the reader why there is none and gives null. A `form` lends its labels to that. */
export async function act(fields, { form = null, insists = false } = {}) {
  // The first may have arrived and changed what the page shows, so `seen` is left out of this.
  const key = withoutSeen(fields);
  const again = unanswered.key === key;
  const action = again ? unanswered.action : { ...fields, id: newActionId() };
  unanswered = {};
  const until = performance.now() + KEEP_TRYING;
  for (let tries = 0; performance.now() < until; tries++) {
    const { receipt, refusal, trouble } = await sendAction(action, { insists });
    retrying.delete(action);
    if (receipt) forgetRefusal();
    if (receipt && (tries || again)) toast("Sent.");
    if (receipt) return receipt;
    if (refusal?.error === "just_done")
      return (await confirmed(refusal.message)) ? act(fields, { form, insists: true }) : null;
    if (refusal?.error === "stale_view" && form?.dataset.confirmStale)
      return (await confirmed(form.dataset.confirmStale)) ? act({ ...fields, seen: null }, { form, insists }) : null;
    if (refusal) return refuse(byLabel(refusal.message, form));
    refuse(trouble?.message ?? "Not sent yet. Trying again…");
    retrying.add(action);
    await wait(1000);
  }
  retrying.delete(action);
  unanswered = { key, action };
  return refuse("No answer from the server. Check the Wi-Fi, and press again.");
}

function refuse(message) {
  toast(message, { refused: true });
  return null;
}

/**
 * @param {HTMLElement} element
 * @param {() => object} read
 * @param {{ confirm?: string, done?: string, then?: string }} options
 */
async function run(element, read, { confirm, done, then }) {
  let fields = read();
  if (element.getAttribute("aria-busy")) {
    const next = !("sendOnChange" in element.dataset) && withoutSeen(fields) !== sending.get(element);
    if (next) refuse("The one before is still on its way. Send this one again in a moment.");
    return;
  }
  sending.set(element, withoutSeen(fields));
  const question = [aboutOddScores(fields), confirm].filter(Boolean).join(" ");
  if (question && !(await confirmed(question))) return;
  element.setAttribute("aria-busy", "true");
  const form = element.closest("form");
  let typedSince = false;
  element.addEventListener("input", () => (typedSince = true), { once: true });
  let receipt = await act(fields, { form });
  // A form that sends itself may have been changed again on the way.
  while ("sendOnChange" in element.dataset && withoutSeen(fields) !== withoutSeen(read())) {
    fields = read();
    receipt = await act(fields, { form });
  }
  element.removeAttribute("aria-busy");
  if (!receipt) return showWhatIsStored(element);
  // What was typed while the action was on its way belongs to the next one. What a redraw changed does not.
  const untouched = () => !typedSince || withoutSeen(fields) === withoutSeen(read());
  if (element instanceof HTMLFormElement && untouched()) forgetEdits(element);
  if (done) toast(done);
  element.dispatchEvent(new CustomEvent("acted", { bubbles: true, detail: { fields, receipt } }));
  if (then) location.assign(then);
}

// A choice that sends itself looks saved, so one that was not must not stay. Typed text does.
function showWhatIsStored(form) {
  if (!("sendOnChange" in form.dataset) || form.querySelector("input:not([type=checkbox])")) return;
  forgetEdits(form);
  form.reset();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-act]");
  if (button && !(button.form && button.type === "submit")) {
    run(button, () => JSON.parse(button.dataset.act), { ...button.dataset });
  }
});

function readForm(form, act, submitter) {
  const { oneOf } = form.dataset;
  return oneOf
    ? { ...JSON.parse(act), [oneOf]: [fieldsOf(form)] }
    : fieldsOf(form, { submitter, into: JSON.parse(act) });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const options = { ...form.dataset, ...submitter?.dataset };
  if (event.defaultPrevented) return;
  if (options.act) {
    event.preventDefault();
    if (options.confirmReplacing && replacesStored(form)) options.confirm = options.confirmReplacing;
    run(form, () => readForm(form, options.act, submitter), options);
  } else if (options.confirm) {
    event.preventDefault();
    if (await confirmed(options.confirm)) form.submit();
  } else if (form.method === "post" && !options.move) {
    postOnce(form, event);
  }
});

// On a slow link the next page is long in coming, and a second press would post the form again.
function postOnce(form, event) {
  if (form.getAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const free = () => form.removeAttribute("aria-busy");
  setTimeout(free, KEEP_TRYING);
  addEventListener("pagehide", free, { once: true });
}

document.addEventListener("change", ({ target: { form } }) => {
  if (form && "sendOnChange" in form.dataset && form.reportValidity()) {
    run(form, () => readForm(form, form.dataset.act), { ...form.dataset });
  }
});

// Buttons and forms with data-act send that action. See docs/developing.md.

import { confirmed, toast } from "./feedback.js";
import { fieldsOf, forgetEdits } from "./forms.js";
import { wait } from "./requests.js";
import { newActionId, sendAction } from "./send.js";

// A pause or a result that arrived minutes late would surprise everyone, so the tries end.
const KEEP_TRYING = 15_000;

// An action that got no answer may have arrived. Pressed again, it goes under the same id.
/** @type {{ body?: string, id?: string }} */
let unanswered = {};
const sending = new WeakMap();

/** Gives the receipt, or tells the reader why there is none and gives null. */
export async function act(fields) {
  const body = JSON.stringify(fields);
  const id = unanswered.body === body ? unanswered.id : newActionId();
  unanswered = {};
  const until = performance.now() + KEEP_TRYING;
  for (let tries = 0; performance.now() < until; tries++) {
    const { receipt, refusal, trouble } = await sendAction({ ...fields, id });
    if (receipt && tries) toast("Sent.");
    if (receipt) return receipt;
    if (refusal) return refuse(refusal.message);
    refuse(trouble?.message ?? "Not sent yet. Trying again…");
    await wait(1000);
  }
  unanswered = { body, id };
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
    const next = !("sendOnChange" in element.dataset) && JSON.stringify(fields) !== sending.get(element);
    if (next) refuse("The one before is still on its way. Send this one again in a moment.");
    return;
  }
  sending.set(element, JSON.stringify(fields));
  if (confirm && !(await confirmed(confirm))) return;
  element.setAttribute("aria-busy", "true");
  let receipt = await act(fields);
  // A form that sends itself may have been changed again on the way.
  while ("sendOnChange" in element.dataset && JSON.stringify(fields) !== JSON.stringify(read())) {
    fields = read();
    receipt = await act(fields);
  }
  element.removeAttribute("aria-busy");
  if (!receipt) return showWhatIsStored(element);
  // What was typed while the action was on its way belongs to the next one.
  const untouched = element instanceof HTMLFormElement && JSON.stringify(fields) === JSON.stringify(read());
  if (untouched) forgetEdits(element);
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

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const options = { ...form.dataset, ...submitter?.dataset };
  if (event.defaultPrevented || !(options.act || options.confirm)) return;
  event.preventDefault();
  const read = () => fieldsOf(form, { submitter, into: JSON.parse(options.act) });
  if (options.act) run(form, read, options);
  else if (await confirmed(options.confirm)) form.submit();
});

document.addEventListener("change", ({ target }) => {
  if (target.form && "sendOnChange" in target.form.dataset) target.form.requestSubmit();
});

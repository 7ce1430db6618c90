// Makes one try at getting an action to the server.

import { post } from "./requests.js";

const TIMEOUT = 6000;

/** @typedef {{ error: string, message: string }} ServerError */
/** @typedef {{ receipt?: { at: string }, refusal?: ServerError, trouble?: ServerError }} Outcome */

export function newActionId() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This tab's name, by which the server tells a referee's second press from another referee's first. */
export function ownDesk() {
  if (!/^desk-[0-9a-f]{8}$/.test(window.name)) window.name = `desk-${newActionId().slice(0, 8)}`;
  return window.name.slice(5);
}

/**
 * Gives { receipt } once it is stored, or { refusal } if it never will be. Anything else is worth
 * another try with the same id, and may have the server's word on its { trouble }.
 * @param {{ id: string }} action
 * @returns {Promise<Outcome>}
 */
export async function sendAction(action, { insists = false } = {}) {
  const headers = document.querySelector(".desk-head") ? { "X-Desk": ownDesk() + (insists ? " insists" : "") } : {};
  const { ok, refused, json } = await post(document.body.dataset.actUrl, action, { timeout: TIMEOUT, headers });
  if (!json) return {};
  if (ok) return { receipt: json };
  return refused && json.error !== "too_many_at_once" ? { refusal: json } : { trouble: json };
}

// Sends the requests of the pages about maps, and shows why one failed.

import { post } from "../requests.js";

const TIMEOUT = 60_000;

/**
 * Gives { answer } or a { refusal }. Otherwise another try may do better: { trouble } says why.
 * @param {string} url
 * @param {Blob | object} body
 */
export async function askServer(url, body) {
  const { ok, refused, json } = await post(url, body, { timeout: TIMEOUT });
  if (ok) return { answer: json };
  if (refused) return { refusal: json?.message ?? "The server refused that. Reload the page." };
  return { trouble: json?.message };
}

/** Puts a sentence in a notice, or with none, hides the notice. */
export function showNotice(id, sentence) {
  const notice = document.getElementById(id);
  notice.textContent = sentence || "";
  notice.hidden = !sentence;
}

// One try at getting an action to the server.

const PATIENCE = 6000;

export function newActionId() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Gives { receipt } once it is stored, or { refusal } if it never will be. Anything else is worth
 * another try with the same id, and may have the server's word on its { trouble }.
 */
export async function post(action) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const response = await fetch(document.body.dataset.actUrl, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
      },
      body: JSON.stringify(action),
      signal: abort.signal,
    });
    const answer = await response.json();
    if (response.ok) return { receipt: answer };
    return response.status < 500 ? { refusal: answer } : { trouble: answer };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

// Makes every HTTP request that a page's scripts send.

/** @param {number} milliseconds */
export const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Gives the whole response, or null if the network fails or `timeout` milliseconds pass.
 * @param {string} url
 * @param {RequestInit & { timeout?: number }} options
 */
async function request(url, { timeout, ...options }) {
  // Older phones have no AbortSignal.timeout.
  const abort = new AbortController();
  const timer = timeout && setTimeout(() => abort.abort(), timeout);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Gives the text at an address, or null if it did not arrive.
 * @param {string} url
 * @param {{ timeout?: number }} [options]
 */
export async function getText(url, options = {}) {
  const response = await request(url, options);
  return response?.ok ? response.text : null;
}

/**
 * Tells whether Referee Desk answers at all, even with a 503. A 502 or 504 is a proxy's answer.
 * @param {{ timeout: number }} options
 */
export async function serverAnswers(options) {
  const response = await request("/health", options);
  return response !== null && ![502, 504].includes(response.status);
}

/**
 * @param {string} url
 * @param {{ timeout?: number }} [options]
 */
export const getJson = async (url, options) => parseJson(await getText(url, options));

/**
 * Sends a file or a form's data as it is, and anything else as JSON. `json` is null if no JSON came back.
 * @param {string} url
 * @param {Blob | FormData | object} body
 * @param {{ timeout: number, headers?: Record<string, string> }} options
 */
export async function post(url, body, { timeout, headers: more = {} }) {
  const isForm = body instanceof FormData;
  const isFile = isForm || body instanceof Blob;
  const headers = {
    ...more,
    ...(isForm ? {} : { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
    "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
  };
  const response = await request(url, { method: "POST", headers, body: isFile ? body : JSON.stringify(body), timeout });
  const ok = response?.ok ?? false;
  return { ok, refused: !ok && response?.status < 500, json: parseJson(response?.text) };
}

/**
 * Posts a form without leaving the page, and gives the page that answers, or null.
 * @param {HTMLFormElement} form
 * @param {{ timeout: number }} options
 */
export async function postForm(form, { timeout }) {
  const response = await request(form.action, { method: "POST", body: new FormData(form), timeout });
  return response?.ok ? response.text : null;
}

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

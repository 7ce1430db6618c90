// One request from a page about maps.

const PATIENCE = 60_000;

/** Gives { answer } or a { refusal }. Otherwise another try may do better: { trouble } says why. */
export async function ask(url, body) {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
      },
      body: isFile ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const answer = await response.json().catch(() => null);
    if (response.ok) return answer ? { answer } : {};
    if (response.status >= 500) return { trouble: answer?.message };
    return { refusal: answer?.message ?? "The server refused that. Reload the page." };
  } catch {
    return {};
  }
}

/** Puts a sentence in a notice, or with none, hides the notice. */
export function say(id, sentence) {
  const notice = document.getElementById(id);
  notice.textContent = sentence || "";
  notice.hidden = !sentence;
}

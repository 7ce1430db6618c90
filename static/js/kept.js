// Keeps a little of the page's state through a reload, in its entry in the tab's history.

/** Safari allows a hundred changes in half a minute, so the same state is not stored again. */
export function keepInHistory(state) {
  const next = { ...history.state, ...state };
  try {
    if (JSON.stringify(next) !== JSON.stringify(history.state)) history.replaceState(next, "");
  } catch {
    // Past that limit the page goes on, and only a reload would forget the change.
  }
}

// Closes a page that was loaded before its browser signed out: in another tab, or behind the Back button.

const lastSignOut = () => document.cookie.match(/(?:^|; )last-sign-out=(\w+)/)?.[1];

/** Hides the page at once, and takes it out of the history. */
export function leaveFor(address) {
  document.body.hidden = true;
  location.replace(address);
}

export function leaveOnSignOut() {
  const whenLoaded = lastSignOut();
  const check = () => lastSignOut() !== whenLoaded && leaveFor("/");
  addEventListener("pageshow", check);
  addEventListener("focus", check);
  document.addEventListener("visibilitychange", check);
  // A sign-out ends on a new page, which tells the others. Its cookie may reach them after its message.
  const tabs = new BroadcastChannel("last-sign-out");
  tabs.onmessage = () => {
    check();
    setTimeout(check, 1000);
  };
  if (whenLoaded) tabs.postMessage("");
}

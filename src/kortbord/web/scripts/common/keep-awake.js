// Keeps the screen on while the page that loads this is in view: a player waits for others, and a
// score sheet lies untouched through a round. Browsers allow it only over HTTPS and on localhost.

/* eslint-disable oldest-browsers/scripts -- Only a browser that has the wake lock gets past `hold`'s first line. */

/** @type {WakeLockSentinel | null} */
let lock = null;

const isHeld = () => lock !== null && !lock.released;

async function hold() {
  if (!("wakeLock" in navigator) || document.hidden || isHeld()) return;
  // Safari grants it only inside a tap, so nothing may be awaited before this.
  const granted = await navigator.wakeLock.request("screen").catch(() => null);
  if (isHeld()) granted?.release();
  else lock = granted;
}

// A lock is lost when the page is hidden, and may be refused until the next tap.
for (const type of ["pointerup", "click", "keydown", "visibilitychange"]) {
  document.addEventListener(type, hold, { capture: true });
}
hold();

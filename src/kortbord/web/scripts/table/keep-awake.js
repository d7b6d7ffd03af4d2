// A screen that serves as the table is never touched, so it would go to sleep in mid-game.
// Browsers allow this only over HTTPS and on the server's own machine.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} wanted */
export async function keepAwake(wanted) {
  const held = await lock;
  if (!wanted) return held?.release();
  if (!held || held.released) lock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
}

// Getting ready for flight mode, and letting a new version take over. A change is a "change" event.

/** @typedef {"insecure" | "fetching" | "cut_off" | "ready"} Readiness */

export class Offline extends EventTarget {
  /** @type {Readiness} */
  state = !navigator.serviceWorker
    ? "insecure"
    : navigator.serviceWorker.controller
      ? "ready"
      : "fetching";
  /** How much has been fetched, from 0 to 1. */
  share = 0;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  /** @param {() => void} onUpgraded Called when a new version has begun to answer this tab. */
  constructor(onUpgraded) {
    super();
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers?.controller);
    workers?.addEventListener("controllerchange", () => {
      if (controlled) onUpgraded();
      controlled = true;
    });
    workers?.addEventListener("message", ({ data }) => this.advance(data.installed));
  }

  /** @param {number} share At least this much of the site has come. */
  advance(share) {
    if (share <= this.share) return;
    this.share = share;
    this.dispatchEvent(new Event("change"));
  }

  get hasNewVersion() {
    return Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Fetch what is missing, or look for a new version. */
  async refresh() {
    if (this.state === "insecure") return;
    try {
      const registration = (this.#registration =
        await navigator.serviceWorker.register("service-worker.js"));
      const watch = () => {
        registration.installing?.addEventListener("statechange", this.#look);
        this.#look();
      };
      registration.onupdatefound = watch;
      watch();
      if (registration.active) await registration.update();
    } catch {
      // No network, or no permission. What is installed stays, and the next call tries again.
      if (this.state !== "ready") this.#become("cut_off");
    }
  }

  takeOver() {
    this.#registration?.waiting?.postMessage("take over");
  }

  #look = () => {
    const { active, waiting, installing } = this.#registration ?? {};
    const isFetching = waiting || (installing && installing.state !== "redundant");
    this.#become(active ? "ready" : isFetching ? "fetching" : "cut_off");
  };

  /** @param {Readiness} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

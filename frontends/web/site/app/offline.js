// Installs the service worker, and moves over to a new version of the site when the game is at rest.

/** A page on plain HTTP has no service workers, and one whose storage is denied may not even ask. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export class Offline {
  #loop;
  /** @type {ServiceWorkerRegistration | null} */
  #registration = null;
  /** Whether a newer version than this page's is now the site's. */
  #isOutdated = false;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    const workers = serviceWorkers();
    let hasWorker = Boolean(workers?.controller);
    workers?.addEventListener("controllerchange", () => {
      this.#isOutdated = hasWorker;
      hasWorker = true;
      loop.wake();
    });
  }

  /** Fails in a browser that allows this page no service worker. */
  async install() {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    this.#registration = registration;
    const watchInstalling = () => registration.installing?.addEventListener("statechange", () => this.#loop.wake());
    registration.addEventListener("updatefound", watchInstalling);
    watchInstalling();
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        registration.update().catch(() => console.info("There is no network to look for a new version on."));
      }
    });
    this.#loop.wake();
  }

  /** @param {boolean} isAtRest */
  follow(isAtRest) {
    if (!isAtRest) {
      return;
    }
    if (this.#isOutdated) {
      this.#isOutdated = false;
      location.reload();
    } else {
      this.#registration?.waiting?.postMessage("take over");
    }
  }
}

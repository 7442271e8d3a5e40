// Installs the service worker, and moves over to a new version of the site when the game is at rest.

export class Offline {
  #loop;
  /** @type {ServiceWorkerRegistration | null} */
  #registration = null;
  /** Whether a newer version than this page's is now the site's. */
  #isOutdated = false;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    // A page that is neither on HTTPS nor on the player's own machine has no service worker.
    const workers = navigator.serviceWorker;
    let hasWorker = Boolean(workers?.controller);
    workers?.addEventListener("controllerchange", () => {
      this.#isOutdated = hasWorker;
      hasWorker = true;
      loop.wake();
    });
  }

  async install() {
    try {
      this.#registration = await navigator.serviceWorker.register("service-worker.js");
    } catch (error) {
      console.info("The game will not work offline here.", error);
      return;
    }
    const registration = this.#registration;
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

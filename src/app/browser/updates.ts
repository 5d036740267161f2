/** The worker waits this long, so that its downloads do not compete with those of the first fight. */
const SETTLED_SECONDS = 5;
/** How often a title that is left open asks whether there is a new version. */
const ASK_EVERY_SECONDS = 600;
const RETRY_SECONDS = 1;

/** Every tab shares one worker, and so one version. Each holds this lock for as long as it needs the old one's files. */
const BUSY_LOCK = 'clangor-busy';

/** Keeps the game for offline play, and takes a new version only while no tab would lose anything by a reload. */
export class Updates {
  private readonly workers: ServiceWorkerContainer;
  private registration: ServiceWorkerRegistration | null = null;
  /** A page that came from the worker has nothing to download, and so nothing to wait for. */
  private untilRegisterSeconds: number;
  private untilAskSeconds = ASK_EVERY_SECONDS;
  private untilTrySeconds = 0;
  private releaseLock: (() => void) | null = null;
  private isOutdated = false;

  /** Returns null where there can be no worker: in development, and on plain HTTP. */
  static create(): Updates | null {
    return import.meta.env.PROD && navigator.serviceWorker && navigator.locks
      ? new Updates(navigator.serviceWorker)
      : null;
  }

  private constructor(workers: ServiceWorkerContainer) {
    this.workers = workers;
    let controlled = workers.controller !== null;
    this.untilRegisterSeconds = controlled ? 0 : SETTLED_SECONDS;
    workers.addEventListener('controllerchange', () => {
      this.isOutdated ||= controlled;
      controlled = true;
    });
  }

  /** `isSettled` is false while a first fight is still to begin, and `isIdle` is true while a reload would cost nothing. */
  update(elapsedSeconds: number, isSettled: boolean, isIdle: boolean): void {
    if (isSettled) this.untilRegisterSeconds -= elapsedSeconds;
    if (this.untilRegisterSeconds <= 0) void this.register();
    this.untilAskSeconds -= elapsedSeconds;
    this.untilTrySeconds -= elapsedSeconds;
    this.setBusy(!isIdle);
    if (isIdle && this.untilTrySeconds <= 0) this.takeUpdate();
  }

  private async register(): Promise<void> {
    this.untilRegisterSeconds = Number.POSITIVE_INFINITY;
    try {
      await this.workers.register('./sw.js');
      this.registration = await this.workers.ready;
    } catch (error) {
      console.warn('The game will not be kept for offline play.', error);
    }
  }

  private setBusy(busy: boolean): void {
    if (busy === (this.releaseLock !== null)) return;
    this.releaseLock?.();
    this.releaseLock = null;
    if (!busy) return;
    const released = new Promise<void>((resolve) => (this.releaseLock = resolve));
    navigator.locks.request(BUSY_LOCK, { mode: 'shared' }, () => released).catch(() => {});
  }

  private takeUpdate(): void {
    this.untilTrySeconds = RETRY_SECONDS;
    const waiting = this.registration?.waiting;
    if (this.isOutdated) {
      this.isOutdated = false;
      location.reload();
    } else if (waiting) {
      void navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
        if (lock) waiting.postMessage({ type: 'SKIP_WAITING' });
      });
    } else if (this.untilAskSeconds <= 0) {
      this.untilAskSeconds = ASK_EVERY_SECONDS;
      // This fails offline, which is fine.
      this.registration?.update().catch(() => {});
    }
  }
}

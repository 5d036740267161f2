/** The history entry that Back pops, so that it does not leave the page. */
const GUARD = 'clangor-guard';

/** The events that count as a gesture on every kind of device. */
const GESTURES = ['pointerup', 'keydown'] as const;

/** Stops Back, a reload or a closed tab from discarding anything without a warning. */
export class LeaveGuard {
  /** Whether the page is on its guard entry, as it still is after a reload. */
  private isArmed = history.state === GUARD;
  /** Browsers skip an entry that was added with no gesture since the last Back, and ask nothing before the first. */
  private hasGesture = false;
  private isAtStake = false;
  private address = location.href;

  /** `onBack` is called for a Back that was caught. The next one leaves, unless a gesture comes between them. */
  constructor(onBack: () => void) {
    for (const type of GESTURES) window.addEventListener(type, () => (this.hasGesture = true), { capture: true });
    window.addEventListener('beforeunload', (event) => {
      if (this.isAtStake && navigator.userActivation?.hasBeenActive !== false) event.preventDefault();
    });
    window.addEventListener('popstate', ({ state }) => {
      const wentBack = this.isArmed && state !== GUARD;
      this.isArmed = state === GUARD;
      // The other entry may name a match or a room that has since been left.
      history.replaceState(state, '', this.address);
      if (!wentBack) return;
      this.hasGesture = false;
      if (this.isAtStake) onBack();
      else history.back();
    });
  }

  update(isAtStake: boolean): void {
    this.isAtStake = isAtStake;
    this.address = location.href;
    if (!isAtStake || this.isArmed || !this.hasGesture) return;
    this.isArmed = true;
    history.pushState(GUARD, '');
  }
}

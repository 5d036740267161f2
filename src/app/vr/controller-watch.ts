// A player whose controllers cannot work a menu is told why, and is never trapped in VR.
import { hasButtons } from '../../../xr/controls.ts';
import type { Headset } from '../../../xr/headset.ts';

/** Controllers take a moment to appear when a session begins or gets its focus back, and longer to be seen. */
const PATIENCE_SECONDS = { missing: 0.75, unsupported: 0.75, untracked: 4 } as const;
/** Someone who has played may only have put the controllers down for a moment. */
const LEAVE_SECONDS = { neverPlayed: 20, hasPlayed: 90 } as const;
/** Longer than a pinch that is made by accident. */
const LEAVE_HOLD_SECONDS = 1.5;

type Problem = keyof typeof PATIENCE_SECONDS;

const REASONS: Readonly<Record<Problem, string>> = {
  missing: 'VR needs a tracked controller, and none was found.',
  unsupported: 'These controllers cannot be used: the game needs a trigger, and a thumbstick or a touchpad.',
  untracked: 'These controllers cannot be used until the headset tracks where they are.',
};
const WAY_OUT = 'To leave VR, hold a pinch, a trigger or the screen.';
const NO_JUMP = 'One such controller has no buttons to spare, so it can walk and strike, but not jump or dash.';

export class ControllerWatch {
  /** What the player must do before they can go on. */
  prompt: string | null = null;
  /** Set when it is time to leave VR, with what to tell the player once they are out. */
  exitReason: string | null = null;
  private hasPlayed = false;
  private problemSeconds = 0;
  private heldSeconds = 0;

  update(headset: Headset, oneHanded: boolean, elapsedSeconds: number): void {
    const problem = headset.focused ? this.problemWith(headset) : null;
    this.problemSeconds = problem ? this.problemSeconds + elapsedSeconds : 0;
    this.heldSeconds = this.prompt && headset.selecting ? this.heldSeconds + elapsedSeconds : 0;
    this.prompt = null;
    if (!problem || this.problemSeconds <= PATIENCE_SECONDS[problem]) return;

    const pickUp = `Pick up your controller${oneHanded ? '' : 's'} to go on.`;
    this.prompt = `${problem === 'missing' ? pickUp : REASONS[problem]} ${WAY_OUT}`;
    const hasWaited = this.problemSeconds > LEAVE_SECONDS[this.hasPlayed ? 'hasPlayed' : 'neverPlayed'];
    if (hasWaited || this.heldSeconds > LEAVE_HOLD_SECONDS) this.exitReason = REASONS[problem];
  }

  private problemWith({ left, right, heldSources }: Headset): Problem | null {
    if (!left.connected && !right.connected) return heldSources.length > 0 ? 'unsupported' : 'missing';
    // Some headsets know only which way a controller points.
    this.hasPlayed ||= left.grip.tracked || right.grip.tracked;
    return this.hasPlayed ? null : 'untracked';
  }
}

/** A warning for a player whose only controller cannot do everything, or null. */
export const caveatOf = ({ kind }: Headset['left']): string | null => (kind && !hasButtons(kind) ? NO_JUMP : null);

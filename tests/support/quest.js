// A headset for tests in Node. It stands in for WebXR alone: the game's own code reads it, down to the intent.
import { VrInput } from '../../src/input/vr/vr-input.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { SIDES } from '../../src/sim/intent.ts';
import { weaponOf } from '../../src/sim/state/world.ts';
import { Headset } from '../../xr/headset.ts';
import { AT_EASE } from '../browser/rig/motion.js';
import { emulateCameras } from '../browser/rig/page/cameras.js';

const HANDS = ['left', 'right'];

const released = () => ({ pressed: false, touched: false, value: 0 });

export const touchController = (handedness) => ({
  handedness,
  targetRayMode: 'tracked-pointer',
  profiles: ['meta-quest-touch-plus', 'generic-trigger-squeeze-thumbstick'],
  gamepad: { mapping: 'xr-standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 7 }, released) },
});

const xrPose = ({ pose: [x, y, z, ...q], estimated }) => ({
  emulatedPosition: estimated,
  transform: { position: { x, y, z }, orientation: { x: q[0], y: q[1], z: q[2], w: q[3] } },
});

/**
 * `report(hand, head, grip, seconds)` turns a real grip into `{ pose, estimated }`, or null if there is no pose. By
 * default it is a Quest's cameras.
 */
export function quest({ sources = HANDS.map(touchController), settings = {}, hz = 90, report } = {}) {
  const cameras = {};
  emulateCameras(cameras);
  const session = { visibilityState: 'visible', inputSources: sources, renderState: {} };
  for (const [at, source] of sources.entries()) {
    const hand = HANDS.includes(source.handedness) ? source.handedness : HANDS[1 - at];
    Object.assign(source, { gripSpace: hand, targetRaySpace: hand });
  }
  const headset = new Headset({ getSession: () => session, getReferenceSpace: () => 'floor' }, () => {});
  const input = new VrInput(headset);
  const chosen = readSettings(settings);
  let seconds = 0;
  let ticks = 0;

  function frame(poses = {}) {
    const real = { ...AT_EASE, ...poses };
    seconds += 1 / hz;
    const seen = (hand) => (report ?? cameras.throughCameras)(hand, real.head, real[hand], seconds);
    const reported = { left: seen('left'), right: seen('right') };
    const getPose = (hand) => reported[hand] && xrPose(reported[hand]);
    headset.read({ getViewerPose: () => xrPose({ pose: real.head, estimated: false }), getPose }, 1 / hz);
    input.read(chosen, true, true, 1 / hz);
  }

  /** Plays `at(seconds)` as the first fighter of a bout. */
  function perform({ world, me, run }, duration, at, beforeTick) {
    for (const side of SIDES) input.armed[side] = weaponOf(world, me.state, side).offence !== null;
    for (const from = seconds; seconds < from + duration; ) {
      frame(at(seconds + 1 / hz - from));
      for (; (ticks + 1) / 60 <= seconds; ticks++) {
        input.fillIntent(me.intent, seconds - (ticks + 1) / 60);
        beforeTick?.(seconds - from);
        run(1);
      }
    }
  }

  return { headset, input, frame, perform };
}

/** The ways in which an estimate goes wrong. Each makes a `report` that hides the hands while `isHidden(hand, seconds)`. */
export const ESTIMATES = {
  exact: (isHidden) => (hand, _head, pose, seconds) => ({ pose, estimated: isHidden(hand, seconds) }),
  drifting(isHidden) {
    const cameras = {};
    emulateCameras(cameras);
    return (hand, head, grip, seconds) => cameras.throughCameras(hand, head, grip, seconds, isHidden(hand, seconds));
  },
  /** The rotation comes from a gyroscope, and goes on. */
  frozen(isHidden) {
    const lastSeen = {};
    return (hand, _head, grip, seconds) => {
      const estimated = isHidden(hand, seconds);
      if (!estimated) lastSeen[hand] = grip.slice(0, 3);
      return { pose: [...(lastSeen[hand] ?? grip.slice(0, 3)), ...grip.slice(3)], estimated };
    };
  },
};

// A worst case for a room: VR players who never stop running, turning and swinging both hands at each other.

import { Button } from '../src/sim/intent.ts';
import { fromAngles } from '../src/sim/math/quat.ts';
import { nextRandom } from '../src/sim/math/random.ts';
import { heading, set } from '../src/sim/math/vec3.ts';
import { WEAPONS } from '../tests/support/bout.js';

/** A millimetre and a tenth of a degree of tracking noise, so that no field is ever unchanged. */
const NOISE = 0.002;

/** Returns an intent source for the fighter that `ownFighter` gives. Grips peak near 8 m/s, like those of a rhythm game's players. */
export function brawler(seed, ownFighter) {
  const random = { seed };
  const noise = () => (nextRandom(random) - 0.5) * NOISE;
  let tick = seed * 1000;
  return (intent) => {
    const { position } = ownFighter();
    const { head, grips } = intent.tracking;
    tick++;
    intent.vr = true;
    intent.controls.moveRight = Math.sin(tick / 37) - position.x / 3;
    intent.controls.moveForward = Math.cos(tick / 29) + position.z / 3;
    intent.controls.buttons = (tick % 211 === 0 ? Button.jump : 0) | (tick % 307 === 0 ? Button.dash : 0);
    const facing = Math.atan2(position.x, position.z) + 0.4 * Math.sin(tick / 19);
    head.tracked = true;
    set(
      head.position,
      0.2 * Math.sin(tick / 41) + noise(),
      1.6 + 0.08 * Math.sin(tick / 17) + noise(),
      0.2 * Math.sin(tick / 53),
    );
    fromAngles(head.rotation, facing, 0.2 * Math.sin(tick / 23) + noise(), 0.1 * Math.sin(tick / 31));
    for (const [side, grip] of grips.entries()) {
      const yaw = facing + 1.4 * Math.sin(tick / (7 + side * 2)) + noise();
      const pitch = 0.9 * Math.sin(tick / (11 - side * 3)) + noise();
      const { x, y, z } = heading(grip.position, yaw, pitch);
      grip.tracked = true;
      set(grip.position, head.position.x + 0.55 * x, 1.35 + 0.55 * y, head.position.z + 0.55 * z);
      fromAngles(grip.rotation, yaw, pitch + 0.4, Math.sin(tick / 13));
    }
  };
}

/** Every weapon is in the room, since some have more state than others. */
export const weaponFor = (place) => WEAPONS[place % WEAPONS.length].id;

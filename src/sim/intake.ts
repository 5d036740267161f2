// How an intent gets into a fighter: rounded as the wire would round it, and held to what a person can do.
import { Button, createIntent, type Intent, intentCodec, SIDES, type Tracking } from './intent.ts';
import { clamp } from './math/scalar.ts';
import { addScaled, length, subtract, vec3 } from './math/vec3.ts';
import { reanchor } from './movement/room.ts';
import type { Fighter } from './state/fighter.ts';
import type { World } from './state/world.ts';
import { watchHands } from './swing/hands.ts';
import { MAX_LAG_TICKS } from './time.ts';

/** Real grips get about a metre from the head, and a little more at a tall player's full stretch. */
export const MAX_GRIP_METRES = 1.3;

const next = createIntent();
const arm = vec3();

export function takeIntent(world: World, fighter: Fighter, intent: Intent): void {
  intentCodec.copy(next, intent);
  if (next.vr) limitReach(next.tracking);
  else next.tracking.head.tracked = false;
  if (world.phase !== 'fight') standBy(next);
  intentCodec.round(next);

  if (next.vr) reanchor(fighter, next);
  if (next.vr || fighter.intent.vr) watchHands(fighter, next.tracking);
  fighter.pressed = next.controls.buttons & ~fighter.intent.controls.buttons;
  fighter.previousLagTicks = fighter.lagTicks;
  // A view never runs backward, or a player could answer the same moment twice.
  fighter.lagTicks = clamp(world.tick - next.seenTick, 0, Math.min(MAX_LAG_TICKS, fighter.lagTicks + 1));
  intentCodec.copy(fighter.intent, next);
}

/** A grip beyond any arm's reach is drawn in, and not trusted. */
export function limitReach({ head, grips }: Tracking): void {
  for (const side of SIDES) {
    const grip = grips[side];
    const metres = length(subtract(arm, grip.position, head.position));
    if (metres <= MAX_GRIP_METRES) continue;
    addScaled(grip.position, head.position, arm, MAX_GRIP_METRES / metres);
    grip.tracked = false;
  }
}

/** Before and after the fight a player may look around, and no more. */
function standBy({ controls }: Intent): void {
  controls.moveRight = 0;
  controls.moveForward = 0;
  controls.buttons &= Button.lockOn;
}

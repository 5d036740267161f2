// The local fighter and its objects, run ahead of the server. Each snapshot resets it to the server's state, and the intents that the
// server had not yet played are played again on top.

import { type Frame, unpackFrame } from '../../match/frames/frame.ts';
import type { GameEvent } from '../../sim/events.ts';
import { createIntent, type Intent, intentCodec } from '../../sim/intent.ts';
import { copy, distance, vec3 } from '../../sim/math/vec3.ts';
import { recordEffectPoses, recordPose } from '../../sim/pose/solve.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter, Status } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { predict } from '../../sim/step.ts';
import { MAX_LEAD_TICKS } from './timing.ts';

const KEPT_TICKS = 2 * MAX_LEAD_TICKS;

const createGuess = () => ({ tick: NONE, intent: createIntent(), position: vec3(), status: 'vacant' as Status });

export class Prediction {
  /** How many snapshots have shown a guess to be wrong, and how far off the latest was. */
  mispredictions = 0;
  errorMetres = 0;
  readonly world: World;
  readonly fighter: Fighter;
  private readonly guesses = Array.from({ length: KEPT_TICKS }, createGuess);
  private readonly tell: (event: GameEvent) => void;

  /** `tell` hears of every event that is predicted, as often as its tick is played. */
  constructor(world: World, id: number, tell: (event: GameEvent) => void) {
    this.world = world;
    this.fighter = world.fighters[id];
    this.tell = tell;
  }

  /** Plays on until `tick`, whose intent this is. */
  advanceTo(tick: number, intent: Intent): void {
    const guess = this.guesses[tick % KEPT_TICKS];
    guess.tick = tick;
    intentCodec.copy(guess.intent, intent);
    this.playUntil(tick);
  }

  /** The server's fighter has played the intents up to `playedTick`, which is before the frame's own if it had to wait. */
  reconcile(frame: Frame, playedTick: number): void {
    const { world, fighter } = this;
    const reached = world.tick;
    unpackFrame(world, frame);
    fighter.lagTicks = Math.max(0, fighter.lagTicks - (world.tick - playedTick));
    fighter.intent.overdue = false;
    const lastTick = Math.min(reached, world.tick + MAX_LEAD_TICKS);
    world.tick = playedTick;
    recordPose(world, fighter);
    recordEffectPoses(world, fighter);
    const guess = this.guesses[world.tick % KEPT_TICKS];
    if (guess.tick === world.tick) {
      this.errorMetres = distance(guess.position, fighter.position);
      if (this.errorMetres > 0 || guess.status !== fighter.status) this.mispredictions++;
    }
    this.playUntil(lastTick);
  }

  private playUntil(lastTick: number): void {
    const { world, fighter } = this;
    while (world.tick < lastTick) {
      const guess = this.guesses[(world.tick + 1) % KEPT_TICKS];
      // For a tick that we skipped, the server goes on with the intent before.
      predict(world, fighter, guess.tick === world.tick + 1 ? guess.intent : fighter.intent);
      copy(guess.position, fighter.position);
      guess.status = fighter.status;
      for (const event of world.events) this.tell(event);
    }
  }
}

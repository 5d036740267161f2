// A bot's tick, in the order that it runs. Perception comes first, and is the only stage that sees other fighters.

import { Button, type Controls, type Intent } from '../sim/intent.ts';
import { hasGroundBelow } from '../sim/movement/collision.ts';
import { isInArena } from '../sim/state/fighter.ts';
import type { World } from '../sim/state/world.ts';
import { type Arms, armsCodec, embody } from './arms/embody.ts';
import { choosePlan } from './choice.ts';
import { letGo } from './controls.ts';
import { recover } from './footing.ts';
import { mindCodec, type Temperament } from './mind.ts';
import { perceive } from './perception.ts';
import { idle, PERFORM } from './plans.ts';
import { assess, createSituation, type Situation } from './situation.ts';

export interface Bot extends Situation {
  /** Null unless it fights through poses, as a VR player does. */
  readonly arms: Arms | null;
}

/** How far a bot in a headset turns each tick while it searches. */
const SEARCH_RADIANS = 0.05;

export function createBot(world: World, id: number, temperament: Temperament, seed: number, vr = false): Bot {
  const mind = { ...mindCodec.create(), seed };
  return { ...createSituation(world, world.fighters[id], mind, temperament), arms: vr ? armsCodec.create() : null };
}

export function think(intent: Intent, bot: Bot, world: World): void {
  decide(intent.controls, bot, world);
  if (!bot.arms) return;
  // A headset has no lock-on, so until it knows of someone it looks about.
  if (!bot.aware) intent.controls.yaw = bot.self.yaw + (world.phase === 'fight' ? SEARCH_RADIANS : 0);
  embody(intent, bot.arms, bot);
}

function decide(controls: Controls, bot: Bot, world: World): void {
  const { self, mind, terrain } = bot;
  letGo(controls);
  perceive(mind, bot.temperament, world, self);
  if (!isInArena(self) || world.phase !== 'fight') return;
  assess(bot, world);

  controls.yaw = bot.aware ? bot.foeYaw : self.yaw;
  controls.buttons = Button.lockOn;
  if (!self.grounded && !hasGroundBelow(terrain, self.position)) {
    recover(controls, bot);
    return;
  }
  mind.offStageTicks = 0;
  if (!bot.aware) {
    idle(controls, bot);
    return;
  }
  choosePlan(bot);
  PERFORM[mind.plan](controls, bot);
}

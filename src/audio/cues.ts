// Which sound goes with what happens.
import type { EventKind, GameEvent } from '../sim/events.ts';
import { clamp } from '../sim/math/scalar.ts';
import { wrapAngle } from '../sim/math/trig.ts';
import { length } from '../sim/math/vec3.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import type { World } from '../sim/state/world.ts';
import type { SoundName } from './sounds.ts';

export interface Cue {
  readonly sound: SoundName;
  readonly gain: number;
  /** From `near`, which fades with distance, through `far`, which only has a direction, to `everywhere`. */
  readonly reach: 'near' | 'far' | 'everywhere';
}

const near = (sound: SoundName, gain = 1): Cue => ({ sound, gain, reach: 'near' });
const everywhere = (sound: SoundName): Cue => ({ sound, gain: 1, reach: 'everywhere' });

export const FOOTSTEP = near('step');

/** A launched body rushes through the air, so that a VR player who stays behind can hear where theirs has gone. */
export const RUSH: Cue = { sound: 'dash', gain: 0.6, reach: 'far' };
const RUSH_SPEED = 8;
const RUSH_EVERY_TICKS = 6;

/** Changes each time that the rush is due again, and is 0 while there is none. */
export const rushBeat = ({ status, statusTicks, hitstopTicks, knockback }: Fighter): number =>
  status === 'hitstun' && hitstopTicks === 0 && length(knockback) > RUSH_SPEED
    ? Math.ceil(statusTicks / RUSH_EVERY_TICKS)
    : 0;

function blockedByBlade({ fighters, content }: World, { target, guardHand }: GameEvent): boolean {
  return Boolean(content.weapons[fighters[target].weapons[guardHand]]?.offence);
}

const CUES: Partial<Record<EventKind, (event: GameEvent, world: World) => Cue>> = {
  hit: ({ heavy, amount }) => near(heavy ? 'heavyHit' : 'hit', clamp(0.7 + amount / 40, 0.7, 1)),
  block: (event, world) => near(blockedByBlade(world, event) ? 'bladeBlock' : 'shieldBlock', event.heavy ? 1.25 : 1),
  parry: () => near('parry'),
  clash: () => near('clash'),
  guardBreak: () => near('guardBreak'),
  evade: () => near('evade'),
  contact: () => near('contact'),
  windUp: ({ heavy }) => near(heavy ? 'heavyWindUp' : 'windUp'),
  primed: () => near('primed'),
  swing: ({ heavy }) => near(heavy ? 'heavySwing' : 'swing'),
  heavy: () => near('heavySwing'),
  winded: () => near('winded'),
  jump: () => near('jump'),
  airJump: () => near('airJump'),
  land: ({ amount }) => near('land', clamp(amount / 14, 0.3, 1.2)),
  stepUp: () => FOOTSTEP,
  dash: () => near('dash'),
  ko: () => ({ sound: 'knockout', gain: 1, reach: 'far' }),
  respawn: () => ({ sound: 'respawn', gain: 1, reach: 'far' }),
  count: () => everywhere('count'),
  fight: () => everywhere('fight'),
  over: () => everywhere('over'),
};

export const cueFor = (event: GameEvent, world: World): Cue | null => CUES[event.kind]?.(event, world) ?? null;

/** The foot, as a `Side`, that last came down in the walking cycle. A change of foot is a footstep. */
export const plantedFoot = ({ animator }: Fighter): number => (wrapAngle(animator.stride) >= 0 ? 0 : 1);

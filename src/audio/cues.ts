// Which sound goes with what happens.

import { type GroundKind, groundKindOf, type ModifierKind, modifierKindOf } from '../render/traits.ts';
import type { EventKind, GameEvent } from '../sim/events.ts';
import { MOODS, type Mood, sideOf } from '../sim/intent.ts';
import { clamp, hypot } from '../sim/math/scalar.ts';
import { wrapAngle } from '../sim/math/trig.ts';
import { length } from '../sim/math/vec3.ts';
import { MATERIALS, NONE } from '../sim/specs.ts';
import { type Fighter, MOVE_MODES, type MoveModeName } from '../sim/state/fighter.ts';
import { type World, weaponOf } from '../sim/state/world.ts';
import { endOf, hitOf, onsetOf, unleashOf, warningOf } from './ability-cues.ts';
import { type AudioCue, everywhere, far, near, pitchOfWeapon } from './cue.ts';
import { FLAW_CUES, strikeOn } from './steel-cues.ts';

const RUNG_METRES = 0.7;
const SWIM_SPEED = 1;

const STEPS: Record<GroundKind, AudioCue> = {
  stone: near('step'),
  wood: near('woodStep'),
  metal: near('metalStep'),
  soil: near('soilStep'),
  snow: near('snowStep'),
  ice: near('iceStep'),
  mud: near('mudStep'),
  water: near('wade'),
};

export const footstepOf = (world: World, fighter: Fighter): AudioCue =>
  STEPS[fighter.motor.mode === 'ladder' ? 'wood' : groundKindOf(world, fighter)];

/** Changes with each step, rung or stroke. It is null for a fighter who is taking none. */
export function strideBeat(fighter: Fighter): number | null {
  const { motor, position, velocity } = fighter;
  if (motor.mode === 'ladder') return Math.floor(position.y / RUNG_METRES);
  if (motor.mode === 'water')
    return hypot(velocity.x, velocity.z) > SWIM_SPEED ? Math.floor(position.x + position.z) : null;
  return fighter.grounded && fighter.animator.gait > 0 ? plantedFoot(fighter) : null;
}

/** A launched body rushes through the air, so that a VR player who stays behind can hear where theirs has gone. */
export const RUSH: AudioCue = far('dash', 0.6);
const RUSH_SPEED = 8;
const RUSH_EVERY_TICKS = 6;

/** Changes each time that the rush is due again, and is 0 while there is none. */
export const rushBeat = ({ status, statusTicks, hitstopTicks, knockback }: Fighter): number =>
  status === 'hitstun' && hitstopTicks === 0 && length(knockback) > RUSH_SPEED
    ? Math.ceil(statusTicks / RUSH_EVERY_TICKS)
    : 0;

function blockedByBlade(world: World, { target, guardHand }: GameEvent): boolean {
  return guardHand !== NONE && weaponOf(world, world.fighters[target], sideOf(guardHand)).offence !== null;
}

/** Letting go is silent: the jump or the landing that follows is heard. */
const MODE_CUES: Record<MoveModeName, AudioCue | null> = {
  foot: null,
  hang: near('grab'),
  climb: near('scramble'),
  ladder: near('woodStep', 1.5),
  water: near('splash'),
  grapple: near('grapple'),
  platform: null,
  drive: null,
  haul: null,
};

const MODIFIER_CUES: Record<ModifierKind, AudioCue> = {
  boost: near('boost'),
  launch: near('spring'),
  slow: near('slowed'),
  stun: near('dazed'),
};

/** A bot's change of mood matters at any distance, so its sound has a direction but does not fade. */
const MOOD_CUES: Record<Mood, AudioCue | null> = {
  steady: null,
  unaware: null,
  warCry: far('warCry', 0.8),
  wavering: far('whimper', 0.8),
  fleeing: far('yell', 0.8),
};

const stepOf = ({ target }: GameEvent, world: World): AudioCue => footstepOf(world, world.fighters[target]);

/** Pitches a sound for the weapon that made it. */
function wielded(cue: AudioCue, { attacker, hand }: GameEvent, world: World): AudioCue {
  const fighter = world.fighters[attacker];
  return fighter ? { ...cue, pitch: pitchOfWeapon(weaponOf(world, fighter, sideOf(hand))) } : cue;
}

const CUES: Record<EventKind, (event: GameEvent, world: World) => AudioCue | null> = {
  hit: (event, world) =>
    event.detail === NONE ? wielded(FLAW_CUES[event.flaw] ?? hitOf(event, world), event, world) : hitOf(event, world),
  block: (event, world) => near(blockedByBlade(world, event) ? 'bladeBlock' : 'shieldBlock', event.heavy ? 1.25 : 1),
  parry: () => near('parry'),
  clash: () => near('clash'),
  guardBreak: () => near('guardBreak'),
  evade: () => near('evade'),
  contact: () => near('contact'),
  windUp: ({ heavy }) => near(heavy ? 'heavyWindUp' : 'windUp'),
  primed: () => near('primed'),
  swing: (event, world) => wielded(near(event.heavy ? 'heavySwing' : 'swing', 0.7), event, world),
  heavy: (event, world) => wielded(near('heavySwing', 0.7), event, world),
  feint: () => near('windUp'),
  rebound: ({ detail, amount }) => strikeOn(MATERIALS[detail], clamp(amount / 8, 0.5, 1.2)),
  pass: () => FLAW_CUES.ghostly,
  grab: () => near('grab', 1.3),
  hold: () => near('grab', 0.7),
  shrug: () => near('nudge'),
  throw: ({ target }) => near(target === NONE ? 'javelin' : 'heavySwing'),
  pickUp: () => near('grab', 0.8),
  recall: () => near('vanish', 0.7),
  eat: () => near('reward', 0.8),
  disarm: () => far('guardBreak'),
  clatter: ({ detail, amount }) => near(MATERIALS[detail] === 'wood' ? 'thunk' : 'clatter', clamp(amount / 8, 0.3, 1)),
  omen: () => far('cast', 0.7),
  arrival: () => far('respawn', 0.6),
  winded: () => near('winded'),
  jump: () => near('jump'),
  airJump: () => near('airJump'),
  land: ({ amount }) => near('land', clamp(amount / 14, 0.3, 1.2)),
  stepUp: stepOf,
  cast: warningOf,
  unleash: unleashOf,
  effect: onsetOf,
  spent: endOf,
  crouch: () => near('crouch'),
  tech: () => near('tech'),
  escape: () => near('escape'),
  mode: ({ detail }) => MODE_CUES[MOVE_MODES[detail]],
  surface: (event, world) => ({ ...stepOf(event, world), gain: 1.8 }),
  modifierAdded: ({ detail }, { content }) => MODIFIER_CUES[modifierKindOf(content.modifiers[detail])],
  modifierRemoved: () => near('wearOff'),
  mood: ({ detail }) => MOOD_CUES[MOODS[detail]],
  down: () => far('down'),
  rally: () => far('rally'),
  reward: () => near('reward'),
  board: () => near('hatch'),
  dismount: () => near('unlatch'),
  wreck: () => far('wreck'),
  wave: () => everywhere('horn'),
  rest: () => everywhere('respite'),
  suddenDeath: () => everywhere('suddenDeath'),
  tremor: () => everywhere('tremor'),
  crumble: () => everywhere('crumble'),
  dash: () => near('dash'),
  ko: () => far('knockout'),
  respawn: () => far('respawn'),
  count: () => everywhere('count'),
  fight: () => everywhere('fight'),
  over: () => everywhere('over'),
  touch: () => everywhere('touch'),
  resume: () => ({ ...everywhere('fight'), gain: 0.6 }),
  stalling: () => everywhere('stalling'),
  depart: () => everywhere('vanish'),
  arrive: () => everywhere('respite'),
  explore: () => ({ ...everywhere('horn'), gain: 0.5 }),
  vote: () => near('count'),
  tale: () => everywhere('reward'),
  unsealed: () => far('unlatch'),
  ambush: () => far('warCry'),
  phase: () => everywhere('horn'),
  opened: () => far('guardBreak'),
  warded: () => near('clash', 0.6),
  sneak: () => near('touch'),
  relic: () => near('primed', 0.5),
  draw: () => near('unlatch', 0.5),
  stow: () => near('hatch', 0.4),
  amulet: () => near('primed'),
  lore: () => near('rally'),
};

export const cueFor = (event: GameEvent, world: World): AudioCue | null => CUES[event.kind](event, world);

/** The foot, as a `Side`, that last came down in the walking cycle. A change of foot is a footstep. */
export const plantedFoot = ({ animator }: Fighter): number => (wrapAngle(animator.stride) >= 0 ? 0 : 1);

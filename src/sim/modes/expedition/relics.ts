// A relic waits for one kind of moment, and then does a few things from a short list. Its factors are in damage.ts.
import { CHEST_METRES } from '../../abilities/aim.ts';
import { release, settleField } from '../../abilities/effects.ts';
import { newAttackId } from '../../combat/attack.ts';
import { stagger } from '../../combat/knockback.ts';
import { restoreStamina } from '../../combat/stamina.ts';
import { type EventKind, emit, type GameEvent } from '../../events.ts';
import { sendHome } from '../../hands/recall.ts';
import { copy, type Vec3, vec3, yawTowards } from '../../math/vec3.ts';
import { renewAirtime } from '../../movement/gravity.ts';
import { addModifier } from '../../movement/modifiers.ts';
import { objectsOf } from '../../objects/pool.ts';
import { NONE, type RelicMoment, type RelicTrigger } from '../../specs.ts';
import { type Fighter, isInArena } from '../../state/fighter.ts';
import { isPlayerSlot } from '../../state/world.ts';
import { revive } from '../coop/fallen.ts';
import { bossOf } from './boss.ts';
import { type ExpeditionWorld, heroOf } from './state.ts';

/** A landing counts from this speed, which a single jump does not reach. */
const HARD_LANDING_SPEED = 16;

interface Moment {
  readonly on: RelicMoment;
  readonly bearer: Fighter;
  readonly other?: Fighter;
  readonly spot: Vec3;
}

function setOffEffect(
  world: ExpeditionWorld,
  { effect, yaws, from }: RelicTrigger,
  { bearer, other, spot }: Moment,
): void {
  const origin = copy(vec3(), from === 'spot' ? spot : bearer.position);
  if (from === 'bearer' || spot === other?.position) origin.y += CHEST_METRES;
  settleField(world, effect, origin);
  const ahead = other ? yawTowards(bearer.position, other.position) : bearer.yaw;
  const attack = newAttackId(bearer);
  for (const yaw of yaws) release(world, bearer, effect, { origin, yaw: ahead + yaw, pitch: 0 }, attack, 1);
}

function favour(world: ExpeditionWorld, trigger: RelicTrigger, bearer: Fighter): void {
  const hero = heroOf(world, bearer);
  if (trigger.revives && bearer.status === 'down') revive(world, bearer, NONE);
  if (trigger.modifier !== NONE) addModifier(world, bearer, trigger.modifier, bearer.yaw);
  if (trigger.item !== NONE && hero.belt.includes(NONE)) hero.belt[hero.belt.indexOf(NONE)] = trigger.item;
  if (trigger.renewsAirtime) renewAirtime(bearer);
  if (trigger.recalls)
    for (const own of objectsOf(world, bearer.id, 'weapon')) if (own.motion === 'flying') sendHome(world, own, bearer);
  restoreStamina(bearer, trigger.stamina);
  hero.embers += trigger.embers;
  bearer.percent = Math.max(0, bearer.percent - trigger.heals);
  bearer.invulnerableTicks = Math.max(bearer.invulnerableTicks, trigger.invulnerableTicks);
  for (const slot of bearer.readyTicks.keys()) bearer.readyTicks[slot] -= trigger.refreshTicks;
}

function afflict(world: ExpeditionWorld, { affliction, staggerTicks }: RelicTrigger, other: Fighter): void {
  if (affliction !== NONE) addModifier(world, other, affliction, other.yaw);
  const isUpright =
    other.status === 'free' || other.status === 'move' || other.status === 'guard' || other.status === 'stagger';
  if (staggerTicks > other.statusTicks && isUpright && other !== bossOf(world)) stagger(other, staggerTicks);
}

export function stirRelics(world: ExpeditionWorld, moment: Moment): void {
  const { on, bearer, other } = moment;
  if (!isPlayerSlot(world, bearer.id) || !isInArena(bearer)) return;
  for (const held of heroOf(world, bearer).relics) {
    const trigger = world.content.relics[held.spec]?.trigger;
    if (trigger?.on !== on || world.tick < held.readyTick || ++held.count < trigger.every) continue;
    held.count = 0;
    held.readyTick = world.tick + trigger.cooldownTicks;
    emit(world, 'relic', NONE, bearer.id, moment.spot).detail = held.spec;
    favour(world, trigger, bearer);
    if (trigger.effect !== NONE) setOffEffect(world, trigger, moment);
    if (other && isInArena(other) && other.team !== bearer.team) afflict(world, trigger, other);
  }
}

const OF_ATTACKER: Partial<Record<EventKind, RelicMoment>> = {
  ko: 'slay',
  sneak: 'sneak',
  grab: 'grab',
  unleash: 'cast',
  eat: 'eat',
};
const OF_TARGET: Partial<Record<EventKind, RelicMoment>> = {
  hit: 'hurt',
  parry: 'parry',
  block: 'block',
  evade: 'evade',
  dash: 'dash',
  airJump: 'airJump',
  land: 'land',
};

/** What an effect does is no hit of its caster's, or one relic would set off the next for ever. */
function attackersMomentsOf({ kind, target, detail, missile, heavy }: GameEvent): RelicMoment[] {
  if (kind === 'throw') return target === NONE ? [] : ['hurl'];
  if (kind !== 'hit') return [OF_ATTACKER[kind] ?? []].flat();
  if (missile !== NONE) return ['thrownHit'];
  return detail !== NONE ? [] : heavy ? ['hit', 'heavyHit'] : ['hit'];
}

export function tellRelics(world: ExpeditionWorld, event: GameEvent): void {
  const { kind, point, amount } = event;
  const [attacker, target] = [event.attacker, event.target].map((id): Fighter | undefined => world.fighters[id]);
  if (attacker && attacker.team === target?.team) return;
  const spot = kind === 'ko' && target ? target.position : point;
  if (attacker)
    for (const on of attackersMomentsOf(event)) stirRelics(world, { on, bearer: attacker, other: target, spot });
  const on = OF_TARGET[kind];
  if (on && target && (on !== 'land' || amount >= HARD_LANDING_SPEED))
    stirRelics(world, { on, bearer: target, other: attacker, spot });
}

export function followReturns(world: ExpeditionWorld, bearer: Fighter): void {
  for (const { motion, position } of objectsOf(world, bearer.id, 'weapon'))
    if (motion === 'returning') stirRelics(world, { on: 'returning', bearer, spot: position });
}

// Casting an ability: it owns the body as a move does, and activates its parts one by one.
import { newAttackId } from '../combat/attack.ts';
import { beginCharge, charge, hasJustCharged, powerOfCharge } from '../combat/charge.ts';
import { mayCancel, phaseOf } from '../combat/timeline.ts';
import { type EventKind, emit } from '../events.ts';
import { Button } from '../intent.ts';
import { set } from '../math/vec3.ts';
import { turnToAim } from '../movement/facing.ts';
import { findHook } from '../movement/modes/grapple.ts';
import { enterMode } from '../movement/modes/modes.ts';
import { addModifier } from '../movement/modifiers.ts';
import { capSpeed } from '../movement/steering.ts';
import { ABILITY_SLOTS, type AbilityPart, type AbilitySpec, type Impulse, NONE, type Release } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import { abilityIn, abilityIndexOf, castOf, specOf, terrainOf, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { CHEST_METRES, castingSideOf, createAim, findAim, travelYawOf } from './aim.ts';
import { release } from './effects.ts';
import { impulseOf } from './impulses.ts';

const BUFFER_TICKS = 8;
const KNEE_METRES = 0.5;

const SLOT_BUTTONS: readonly number[] = ABILITY_SLOTS.map((slot) => Button[slot]);

const _aim = createAim();

export const ticksUntilReady = (world: Pick<World, 'tick'>, fighter: Fighter, slot: number): number =>
  Math.max(0, fighter.readyTicks[slot] - world.tick);

export function askForAbility({ action, status }: Fighter, slot: number, gestured: boolean): void {
  if (status !== 'cast') action.gestured = gestured;
  action.bufferedSlot = slot;
  action.slotBufferTicks = BUFFER_TICKS;
}

export function bufferAbility(fighter: Fighter): void {
  for (let slot = 0; slot < SLOT_BUTTONS.length; slot++)
    if (wasPressed(fighter, SLOT_BUTTONS[slot])) askForAbility(fighter, slot, false);
}

export function cast(world: World, fighter: Fighter): void {
  const { action } = fighter;
  const ability = castOf(world, fighter);
  if (ability) advance(world, fighter, ability);
  const next = action.slotBufferTicks > 0 ? abilityIn(world, fighter, action.bufferedSlot) : null;
  if (next && mayCast(world, fighter, action.bufferedSlot)) begin(world, fighter, action.bufferedSlot, next);
  action.slotBufferTicks = countDown(action.slotBufferTicks);
}

const mayCast = (world: World, fighter: Fighter, slot: number): boolean =>
  ticksUntilReady(world, fighter, slot) === 0 &&
  (fighter.status === 'free' || fighter.status === 'guard' || mayCancel(world, fighter, 'ability'));

function emitCastEvent(world: World, kind: EventKind, fighter: Fighter): void {
  const { slot } = fighter.action;
  const event = emit(world, kind, fighter.id, NONE, findAim(_aim, world, fighter, slot).origin);
  event.hand = castingSideOf(world, fighter, slot);
  event.detail = abilityIndexOf(world, fighter, slot);
}

function begin(world: World, fighter: Fighter, slot: number, ability: AbilitySpec): void {
  setStatus(fighter, 'cast');
  fighter.action.slot = slot;
  fighter.action.slotBufferTicks = 0;
  beginCharge(fighter, ability);
  if (!fighter.intent.vr) turnToAim(world, fighter);
  emitCastEvent(world, 'cast', fighter);
}

function advance(world: World, fighter: Fighter, ability: AbilitySpec): void {
  const { action } = fighter;
  const held = charge(fighter, ability, SLOT_BUTTONS[action.slot]);
  if (hasJustCharged(fighter)) emitCastEvent(world, 'primed', fighter);
  if (held) return;

  const wasThrown = impulseOf(world, fighter) !== null;
  const landed = ability.endsOnLanding && fighter.grounded && phaseOf(ability, action.ticks) === 'active';
  action.ticks = Math.max(action.ticks + 1, landed ? ability.startupTicks + ability.activeTicks - 1 : 0);
  if (wasThrown && !impulseOf(world, fighter)) capSpeed(fighter.velocity, specOf(world, fighter).walkSpeed);

  const active = action.ticks - ability.startupTicks;
  // A cast that is interrupted before it does anything costs nothing.
  if (active === 0) {
    fighter.readyTicks[action.slot] = world.tick + ability.cooldownTicks;
    emitCastEvent(world, 'unleash', fighter);
  }
  action.attack = 0;
  for (const part of ability.parts)
    if (part.at === active && fighter.status === 'cast') activatePart(world, fighter, part);
  if (phaseOf(ability, action.ticks) === 'over') setStatus(fighter, 'free');
}

function activatePart(world: World, fighter: Fighter, part: AbilityPart): void {
  findAim(_aim, world, fighter, fighter.action.slot);
  if (part.kind === 'release') releaseEffect(world, fighter, part);
  else if (part.kind === 'impulse') applyImpulse(fighter, part);
  else if (part.kind === 'modifier') addModifier(world, fighter, part.modifier, _aim.yaw);
  else if (
    findHook(fighter.motor.hold, terrainOf(world), _aim.origin, travelYawOf(fighter, _aim), _aim.pitch, part.metres)
  ) {
    enterMode(world, fighter, part.mode);
  }
}

function releaseEffect(world: World, fighter: Fighter, { effect, yaw, pitch, low }: Release): void {
  const { action, position } = fighter;
  const { kind } = world.content.effects[effect];
  // An effect that surrounds its caster is centred on the body, not on the casting hand.
  if (kind === 'blast') set(_aim.origin, position.x, position.y + CHEST_METRES, position.z);
  if (kind === 'field') set(_aim.origin, position.x, position.y, position.z);
  if (low) set(_aim.origin, position.x, position.y + KNEE_METRES, position.z);
  _aim.yaw += yaw;
  _aim.pitch = low ? 0 : _aim.pitch + pitch;
  action.attack ||= newAttackId(fighter);
  release(world, fighter, effect, _aim, action.attack, powerOfCharge(action.chargeTicks));
}

function applyImpulse(fighter: Fighter, { along, up, ticks, intangible }: Impulse): void {
  fighter.motor.driveYaw = along === 'stick' ? travelYawOf(fighter, _aim) : _aim.yaw;
  if (intangible) fighter.invulnerableTicks = Math.max(fighter.invulnerableTicks, ticks);
  if (up <= 0) return;
  fighter.velocity.y = up;
  fighter.grounded = false;
  fighter.motor.coyoteTicks = 0;
}

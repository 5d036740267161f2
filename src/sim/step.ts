// The whole simulation, in the order that it runs. Every system is a function over plain records, and all that lasts
// beyond a call is in the world, so the same world and the same intents give the same next world on any engine.

import { bufferAbility, cast } from './abilities/casting.ts';
import { findEffectContacts } from './abilities/effect-contacts.ts';
import { ageEffects, touchFields } from './abilities/effects.ts';
import { indexMotions } from './combat/broad-phase.ts';
import { findContacts } from './combat/contacts.ts';
import { findDefences } from './combat/defences.ts';
import { regainControl } from './combat/escape.ts';
import { guard } from './combat/guard.ts';
import { aimGuard } from './combat/guard-aim.ts';
import { bufferAttack, performMove } from './combat/moves.ts';
import { settleHits, spark } from './combat/settle.ts';
import { recoverStamina } from './combat/stamina.ts';
import { cancelStrokes, wieldWeapons } from './combat/strokes.ts';
import { indexCrowd } from './crowd.ts';
import { settleClinches, stepClinch } from './hands/clinch.ts';
import { findGrabs } from './hands/grabs.ts';
import { workGrips } from './hands/grips.ts';
import { bufferHandButton, workHandButton } from './hands/hand-button.ts';
import { expireReach, settleSnatches } from './hands/snatches.ts';
import { awaitIntent, takeIntent } from './intake.ts';
import type { Intent } from './intent.ts';
import { crouch } from './movement/crouch.ts';
import { bufferDash, dash } from './movement/dash.ts';
import { face } from './movement/facing.ts';
import { bufferJump, jump } from './movement/jump.ts';
import { shareLedges } from './movement/ledge-spots.ts';
import { expireModifiers } from './movement/modifiers.ts';
import { travel } from './movement/motor.ts';
import { followHead } from './movement/room.ts';
import { tryForTech } from './movement/tech.ts';
import { touchZones } from './movement/zones.ts';
import { moveLoose } from './objects/flight.ts';
import { carryItem } from './objects/items.ts';
import { findMissileContacts } from './objects/missile-contacts.ts';
import { changeCrews } from './objects/vehicles/crew.ts';
import { stepGun } from './objects/vehicles/gun.ts';
import { animate } from './pose/animator.ts';
import { cutToPose } from './pose/history.ts';
import { recordEffectPoses, recordObjectPoses, recordPose } from './pose/solve.ts';
import { knockOutFallen } from './rules/knockouts.ts';
import { keepTime, referee } from './rules/referee.ts';
import { NONE } from './specs.ts';
import { type Fighter, fighterCodec, isInArena } from './state/fighter.ts';
import { objectCodec } from './state/object.ts';
import { isInPlay, pendingHitCodec, progressCodec, type World } from './state/world.ts';
import { expireStatus } from './status.ts';
import { relax } from './steel/steel.ts';
import { stopAllWeapons, stopWeapons } from './steel/stop.ts';
import { countDown } from './time.ts';

/** Advances the world by one tick, given an intent for each of its fighters. What happened is in `world.events`. */
export function step(world: World, intents: readonly Intent[]): void {
  world.events.length = 0;
  if (world.frozen) return;
  world.tick++;
  indexCrowd(world);

  moveLoose(world, NONE);
  for (const fighter of world.fighters) {
    if (intents[fighter.id].overdue) awaitIntent(world, fighter);
    else stepFighter(world, fighter, intents[fighter.id]);
  }
  if (world.phase === 'fight') {
    indexMotions(world);
    const acting = world.fighters.filter(({ intent }) => !intent.overdue);
    settleSnatches(world);
    if (isInPlay(world)) for (const fighter of acting) findMeleeContacts(world, fighter);
    for (const fighter of acting) findRemoteContacts(world, fighter);
    for (const fighter of acting) findDefences(world, fighter);
    settleHits(world);
    changeCrews(world);
    shareLedges(world);
  }
  settleClinches(world);
  stopAllWeapons(world);
  knockOutFallen(world);
  tellMode(world, 0);
  keepTime(world);
  referee(world);

  roundWorld(world);
  recordObjectPoses(world);
}

/**
 * A tick as one client can predict it: what its own fighter and that fighter's objects do, and what they touch. Nothing
 * is settled, since that is for the server alone.
 */
export function predict(world: World, fighter: Fighter, intent: Intent): void {
  world.events.length = 0;
  world.tick++;
  indexCrowd(world);
  stepAlone(world, fighter, intent);
  world.pendingHits.length = 0;
  keepTime(world);
}

/** Plays one more intent on the tick that has just been stepped, for a fighter who has had to wait for some. */
export function catchUp(world: World, fighter: Fighter, intent: Intent): void {
  cutToPose(world.poses, fighter.id, world.tick);
  fighter.lagTicks = countDown(fighter.lagTicks);
  const told = world.events.length;
  stepAlone(world, fighter, intent);
  for (const hit of world.pendingHits) pendingHitCodec.round(hit);
  if (tellMode(world, told)) roundWorld(world);
}

/** Of the events from number `first` on. Returns whether the mode listens. */
function tellMode(world: World, first: number): boolean {
  const { mode, events, phase } = world;
  if (!mode.onEvent || phase !== 'fight') return false;
  for (const event of events.slice(first)) mode.onEvent(world, event);
  return true;
}

function stepAlone(world: World, fighter: Fighter, intent: Intent): void {
  stepFighter(world, fighter, intent);
  if (world.phase === 'fight') {
    const opened = world.pendingHits.length;
    indexMotions(world);
    if (isInPlay(world)) findMeleeContacts(world, fighter);
    findRemoteContacts(world, fighter);
    findDefences(world, fighter);
    for (const hit of world.pendingHits.slice(opened)) if (!hit.sparked) spark(world, hit);
  }
  stopWeapons(world, fighter);
  fighterCodec.round(fighter);
  roundObjects(world);
  recordEffectPoses(world, fighter);
}

function findMeleeContacts(world: World, fighter: Fighter): void {
  findGrabs(world, fighter);
  findContacts(world, fighter);
}

function findRemoteContacts(world: World, fighter: Fighter): void {
  findMissileContacts(world, fighter);
  findEffectContacts(world, fighter);
}

/** To the precision of the wire, so that a client which is sent this state goes on from exactly the same one. */
function roundWorld(world: World): void {
  progressCodec.round(world);
  world.mode.state.round(world.modeState);
  for (const fighter of world.fighters) if (fighter.status !== 'vacant') fighterCodec.round(fighter);
  for (const hit of world.pendingHits) pendingHitCodec.round(hit);
  roundObjects(world);
}

function roundObjects({ objects }: World): void {
  for (const object of objects) if (object.type !== 'vacant') objectCodec.round(object);
}

/** All that a fighter does alone. It changes no other fighter. */
function stepFighter(world: World, fighter: Fighter, intent: Intent): void {
  if (fighter.status !== 'vacant') takeIntent(world, fighter, intent);
  ageEffects(world, fighter);
  moveLoose(world, fighter.id);
  if (isInArena(fighter)) {
    world.mode.act?.(world, fighter);
    bufferJump(fighter);
    bufferDash(fighter);
    tryForTech(fighter);
    bufferAttack(world, fighter);
    bufferAbility(fighter);
    bufferHandButton(fighter);
    expireReach(fighter);
    if (fighter.hitstopTicks > 0) fighter.hitstopTicks--;
    else act(world, fighter);
    // Hitstop never freezes tracking.
    followHead(world, fighter);
    for (const { steel } of fighter.hands) relax(steel);
    if (world.mode.isHalted?.(world)) cancelStrokes(fighter);
    else wieldWeapons(world, fighter);
    workGrips(world, fighter);
    carryItem(world, fighter);
  }
  recordPose(world, fighter);
}

function act(world: World, fighter: Fighter): void {
  expireStatus(fighter);
  expireModifiers(world, fighter);
  regainControl(world, fighter);
  recoverStamina(fighter);
  guard(world, fighter);
  crouch(world, fighter);
  dash(world, fighter);
  jump(world, fighter);
  face(world, fighter);
  cast(world, fighter);
  performMove(world, fighter);
  stepClinch(world, fighter);
  workHandButton(world, fighter);
  aimGuard(world, fighter);
  stepGun(world, fighter);
  touchZones(world, fighter);
  touchFields(world, fighter);
  travel(world, fighter);
  animate(world, fighter);
}

// The whole simulation, in the order that it runs. Every system is a function over plain records, with no memory of
// its own, so the same world and the same intents give the same next world on any engine.

import { bufferAbility, cast } from './abilities/casting.ts';
import { ageEffects, touchFields } from './abilities/effects.ts';
import { findEffectContacts } from './abilities/reach.ts';
import { findAnswers } from './combat/answers.ts';
import { surveyMotions } from './combat/broad-phase.ts';
import { findContacts } from './combat/contacts.ts';
import { regainControl } from './combat/escape.ts';
import { guard } from './combat/guard.ts';
import { bufferAttack, performMove } from './combat/moves.ts';
import { settleHits, spark } from './combat/settle.ts';
import { recoverStamina } from './combat/stamina.ts';
import { wieldWeapons } from './combat/strokes.ts';
import { surveyCrowd } from './crowd.ts';
import { takeIntent } from './intake.ts';
import type { Intent } from './intent.ts';
import { empty } from './lists.ts';
import { claimFallen } from './match/knockouts.ts';
import { keepTime, referee } from './match/referee.ts';
import { crouch } from './movement/crouch.ts';
import { bufferDash, dash } from './movement/dash.ts';
import { face } from './movement/facing.ts';
import { bufferJump, jump } from './movement/jump.ts';
import { expireModifiers } from './movement/modifiers.ts';
import { travel } from './movement/motor.ts';
import { followHead } from './movement/room.ts';
import { tryForTech } from './movement/tech.ts';
import { touchZones } from './movement/zones.ts';
import { animate } from './pose/animator.ts';
import { recordPose } from './pose/solve.ts';
import { type Fighter, isInArena } from './state/fighter.ts';
import { roundFighter } from './state/rounding.ts';
import { pendingHitCodec, progressCodec, type World } from './state/world.ts';
import { expireStatus } from './status.ts';
import { workGun } from './vehicles/gun.ts';

/** Advances the world by one tick, given an intent for each of its fighters. What happened is in `world.events`. */
export function step(world: World, intents: readonly Intent[]): void {
  empty(world.events);
  if (world.frozen) return;
  world.tick++;
  surveyCrowd(world);

  for (const fighter of world.fighters) stepFighter(world, fighter, intents[fighter.id]);
  if (world.phase === 'fight') {
    surveyMotions(world);
    for (const fighter of world.fighters) findContacts(world, fighter);
    for (const fighter of world.fighters) findEffectContacts(world, fighter);
    for (const fighter of world.fighters) findAnswers(world, fighter);
    settleHits(world);
  }
  claimFallen(world);
  keepTime(world);
  referee(world);

  progressCodec.round(world);
  for (const fighter of world.fighters) roundFighter(fighter);
  for (const hit of world.pendingHits) pendingHitCodec.round(hit);
}

/**
 * A tick as one client can foresee it: what its own fighter does, and what that fighter's weapons touch. Nothing is
 * settled, since that is for the server alone.
 */
export function foresee(world: World, fighter: Fighter, intent: Intent): void {
  empty(world.events);
  world.tick++;
  surveyCrowd(world);
  stepFighter(world, fighter, intent);
  if (world.phase === 'fight') {
    surveyMotions(world);
    findContacts(world, fighter);
    findEffectContacts(world, fighter);
    findAnswers(world, fighter);
    for (const hit of world.pendingHits) spark(world, hit);
    world.pendingHits.length = 0;
  }
  keepTime(world);
  roundFighter(fighter);
}

/** All that a fighter does alone. It changes no other fighter. */
function stepFighter(world: World, fighter: Fighter, intent: Intent): void {
  if (fighter.status !== 'vacant') takeIntent(world, fighter, intent);
  if (isInArena(fighter)) {
    bufferJump(fighter);
    bufferDash(fighter);
    tryForTech(fighter);
    bufferAttack(world, fighter);
    bufferAbility(fighter);
    ageEffects(world, fighter);
    if (fighter.hitstopTicks > 0) fighter.hitstopTicks--;
    else act(world, fighter);
    // Hitstop never freezes tracking.
    followHead(world, fighter);
    wieldWeapons(world, fighter);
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
  workGun(world, fighter);
  touchZones(world, fighter);
  touchFields(world, fighter);
  travel(world, fighter);
  animate(world, fighter);
}

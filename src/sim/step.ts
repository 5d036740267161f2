// The whole simulation, in the order that it runs. Every system is a function over plain records, with no memory of
// its own, so the same world and the same intents give the same next world on any engine.
import { findAnswers } from './combat/answers.ts';
import { findContacts } from './combat/contacts.ts';
import { guard } from './combat/guard.ts';
import { bufferAttack, performMove } from './combat/moves.ts';
import { settleHits, spark } from './combat/settle.ts';
import { recoverStamina } from './combat/stamina.ts';
import { wieldWeapons } from './combat/strokes.ts';
import { takeIntent } from './intake.ts';
import type { Intent } from './intent.ts';
import { claimFallen } from './match/knockouts.ts';
import { referee } from './match/referee.ts';
import { bufferDash, dash } from './movement/dash.ts';
import { face } from './movement/facing.ts';
import { bufferJump, jump } from './movement/jump.ts';
import { travel } from './movement/motor.ts';
import { followHead } from './movement/room.ts';
import { animate } from './pose/animator.ts';
import { recordPose } from './pose/solve.ts';
import { type Fighter, fighterCodec, isInArena } from './state/fighter.ts';
import { pendingHitCodec, type World } from './state/world.ts';
import { expireStatus } from './status.ts';

/** Advances the world by one tick, given an intent for each of its fighters. What happened is in `world.events`. */
export function step(world: World, intents: readonly Intent[]): void {
  world.events.length = 0;
  if (world.frozen) return;
  world.tick++;

  for (const fighter of world.fighters) stepFighter(world, fighter, intents[fighter.id]);
  if (world.phase === 'fight') {
    for (const fighter of world.fighters) findContacts(world, fighter);
    for (const fighter of world.fighters) findAnswers(world, fighter);
    settleHits(world);
  }
  claimFallen(world);
  referee(world);

  for (const fighter of world.fighters) fighterCodec.round(fighter);
  for (const hit of world.pendingHits) pendingHitCodec.round(hit);
}

/**
 * A tick as one client can foresee it: what its own fighter does, and what that fighter's weapons touch. Nothing is
 * settled, since that is for the server alone.
 */
export function foresee(world: World, fighter: Fighter, intent: Intent): void {
  world.events.length = 0;
  world.tick++;
  stepFighter(world, fighter, intent);
  if (world.phase === 'fight') {
    findContacts(world, fighter);
    findAnswers(world, fighter);
    for (const hit of world.pendingHits) spark(world, hit);
    world.pendingHits.length = 0;
  } else {
    referee(world);
  }
  fighterCodec.round(fighter);
}

/** All that a fighter does alone. It changes no other fighter. */
function stepFighter(world: World, fighter: Fighter, intent: Intent): void {
  takeIntent(world, fighter, intent);
  if (isInArena(fighter)) {
    bufferJump(fighter);
    bufferDash(fighter);
    bufferAttack(world, fighter);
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
  recoverStamina(fighter);
  guard(fighter);
  dash(world, fighter);
  jump(world, fighter);
  face(world, fighter);
  performMove(world, fighter);
  travel(world, fighter);
  animate(world, fighter);
}

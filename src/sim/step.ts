// The whole simulation, in the order that it runs. Every system is a function over plain records, with no memory of
// its own, so the same world and the same intents give the same next world on any engine.
import { findAnswers } from './combat/answers.ts';
import { findContacts } from './combat/contacts.ts';
import { guard } from './combat/guard.ts';
import { bufferAttack, performMove } from './combat/moves.ts';
import { settleHits } from './combat/settle.ts';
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
    findContacts(world);
    findAnswers(world);
    settleHits(world);
  }
  claimFallen(world);
  referee(world);

  for (const fighter of world.fighters) fighterCodec.round(fighter);
  for (const hit of world.pendingHits) pendingHitCodec.round(hit);
}

/** All that a fighter does alone. It changes no other fighter, so a client can run it ahead of the server. */
export function stepFighter(world: World, fighter: Fighter, intent: Intent): void {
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

// What a hero most needs to know just now: who is down, what is at hand, how a vote stands, and how to beat a boss.

import type { MatchScene } from '../../../match/session.ts';
import { findAtHand } from '../../../sim/hands/snatches.ts';
import { distance } from '../../../sim/math/vec3.ts';
import { bossOf, fullHealthOf } from '../../../sim/modes/expedition/boss.ts';
import { offersOf, positionOf } from '../../../sim/modes/expedition/offers.ts';
import { bitOf, type ExpeditionWorld, type Offer, regionOf } from '../../../sim/modes/expedition/state.ts';
import { isBallot, leaderOf } from '../../../sim/modes/expedition/votes.ts';
import { NONE } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { playersOf, specOf } from '../../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { fallenCue } from '../../../ui/hud/coop-cues.ts';
import { type Cue, cue } from '../../../ui/hud/hud.ts';
import { secondsIn } from '../../../ui/text/wording.ts';
import { hintCue } from './hints.ts';
import { isShownTo, refusalWords, votersFor, wordsOf, worthOf } from './offer-words.ts';

/** It is told of a step before it can be reached. */
const NEAR_METRES = 2.2;
/** A boss's lesson shows at first, and again once the fight has gone on this long with little to show for it. */
const LESSON = { firstTicks: 12 * TICKS_PER_SECOND, stuckTicks: 35 * TICKS_PER_SECOND, stuckHealth: 0.75 };

export function offerNear(world: ExpeditionWorld, self: Fighter): Offer | undefined {
  const metresTo = (offer: Offer): number => distance(self.position, positionOf(world, offer));
  return offersOf(world)
    .filter((offer) => metresTo(offer) <= NEAR_METRES && isShownTo(world, self.id, offer))
    .sort((a, b) => metresTo(a) - metresTo(b))[0];
}

function actionOn(world: ExpeditionWorld, self: Fighter, offer: Offer): string {
  const { kind, price } = offer;
  if (self.status === 'ride') return 'Get out first: {jump}.';
  if (!self.intent.vr && world.objects[self.item]?.fuseTicks > 0) return 'Throw or stow what is lit first.';
  if (!self.intent.vr && findAtHand(world, self, self.leadSide)?.id !== offer.object) return 'Step closer.';
  if (!isBallot(offer)) return `${price > 0 ? `Buy it for ${price}` : 'Take it'}: {hand}.`;
  return `${playersOf(world).length > 1 ? 'Vote' : kind === 'choice' ? 'Choose' : 'Go'}: {hand}.`;
}

function offerCue(world: ExpeditionWorld, self: Fighter): Cue | null {
  const offer = offerNear(world, self);
  if (!offer || offer.takenBy & bitOf(self)) return null;
  const refusal = refusalWords(world, self, offer)?.[1];
  const advice = `${worthOf(world, self, offer)} ${refusal ?? actionOn(world, self, offer)}`;
  return cue(wordsOf(world, offer).name, advice, null, refusal ? 'bad' : 'good');
}

function voteCue(scene: MatchScene, world: ExpeditionWorld, self: Fighter): Cue | null {
  const leader = leaderOf(world);
  if (!leader) return null;
  const { offers, voteEndTicks, sealed } = world.modeState;
  const hasVoted = offers.some((offer) => isBallot(offer) && offer.takenBy & bitOf(self));
  const votes = playersOf(world).length > 1 ? `For it: ${votersFor(scene, leader)}. ` : '';
  const left = `${secondsIn(voteEndTicks - world.fightTicks)} s`;
  const wait = sealed
    ? 'It waits while enemies are near.'
    : hasVoted
      ? `Going on in ${left} at most.`
      : `${left} left to vote.`;
  return cue(wordsOf(world, leader).name, votes + wait, null, 'plain');
}

function lessonCue(world: ExpeditionWorld): Cue | null {
  const boss = bossOf(world);
  const ticks = world.fightTicks - world.modeState.stageTicks;
  const isStuck = ticks > LESSON.stuckTicks && world.modeState.boss.health > LESSON.stuckHealth * fullHealthOf(world);
  if (!boss || (ticks > LESSON.firstTicks && !isStuck)) return null;
  return cue(specOf(world, boss).name, regionOf(world).boss.lesson, null, 'plain');
}

export function cueFor(scene: MatchScene, world: ExpeditionWorld): Cue | null {
  const self = world.fighters[scene.you];
  if (world.modeState.stage === 'leaving') return null;
  return (
    fallenCue(scene, world.modeState.heroes) ??
    offerCue(world, self) ??
    voteCue(scene, world, self) ??
    lessonCue(world) ??
    (self.item === NONE ? hintCue(world) : null)
  );
}

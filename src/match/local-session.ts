import type { Bot } from '../ai/bot.ts';
import type { BladeColour } from '../content/art.ts';
import type { Catalogue } from '../content/index.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Side } from '../sim/intent.ts';
import { vec3 } from '../sim/math/vec3.ts';
import { type ObjectPose, objectPoseCodec } from '../sim/objects/object-pose.ts';
import { blendPose } from '../sim/pose/history.ts';
import { createPose, type Pose } from '../sim/pose/pose.ts';
import { NONE } from '../sim/specs.ts';
import { setFrozen, type World } from '../sim/state/world.ts';
import { leadWith, slowOpponents } from './assists.ts';
import { advanceMatch, createMatch, type Match } from './match.ts';
import type { IntentSource, Observer, Seat, Session } from './session.ts';
import type { MatchSetup } from './setup.ts';
import { type ByWeapon, skillsOf } from './skill.ts';
import { TickClock } from './tick-clock.ts';

/** A match that runs in the page itself. */
export class LocalSession implements Session {
  readonly world: World;
  readonly seats: readonly Seat[];
  readonly you: number;
  readonly poses: readonly Pose[];
  readonly objectPoses: readonly ObjectPose[];
  readonly events: GameEvent[] = [];
  readonly correction = vec3();
  observer?: Observer;
  protected readonly content: Catalogue;
  protected readonly match: Match;
  protected readonly clock = new TickClock();

  constructor(content: Catalogue, setup: MatchSetup, skills: ByWeapon = {}) {
    this.content = content;
    this.match = createMatch(content, setup);
    this.world = this.match.world;
    this.seats = this.match.seats;
    this.you = setup.spectate ? NONE : 0;
    if (this.you !== NONE) this.world.skills[this.you] = skillsOf(content, skills);
    this.poses = this.world.fighters.map(createPose);
    this.objectPoses = this.world.objects.map(() => objectPoseCodec.create());
    this.blendPoses();
  }

  get bots(): Bot[] {
    return this.match.players.flatMap((player) => (player.kind === 'bot' ? player.bot : []));
  }

  get blend(): number {
    return this.clock.blend;
  }

  applyAssists(mainSide: Side, slowed: boolean): void {
    if (this.you === NONE) return;
    const changedHands = leadWith(this.world, this.world.fighters[this.you], mainSide);
    if (slowOpponents(this.match, slowed) || changedHands) this.observer?.amended();
  }

  wear(colour: BladeColour | undefined): void {
    const { seats } = this.match;
    if (this.you !== NONE && seats[this.you].colour !== colour) seats[this.you] = { ...seats[this.you], colour };
  }

  advance(elapsedSeconds: number, source: IntentSource): void {
    this.events.length = 0;
    if (this.world.frozen) return;
    this.clock.add(elapsedSeconds);
    while (this.clock.takeTick()) {
      if (this.you !== NONE) source(this.match.intents[this.you], this.clock.secondsAgo);
      this.playTick();
      this.observer?.stepped(this.match.intents);
      for (const event of this.world.events) this.events.push(event);
    }
    this.blendPoses();
  }

  /** Plays a tick that nobody sees, even while paused. The picture stays as it was, and its events are left in the world. */
  skipTick(): void {
    const { frozen } = this.world;
    setFrozen(this.world, false);
    this.playTick();
    this.observer?.stepped(this.match.intents);
    setFrozen(this.world, frozen);
  }

  protected playTick(): void {
    advanceMatch(this.match);
  }

  protected blendPoses(): void {
    const { world } = this;
    for (const [id, pose] of this.poses.entries()) blendPose(pose, world.poses, id, world.tick, this.blend);
    for (const [id, pose] of this.objectPoses.entries()) blendPose(pose, world.objectPoses, id, world.tick, this.blend);
  }
}

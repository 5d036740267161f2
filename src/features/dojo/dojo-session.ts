import type { Catalogue } from '../../content/index.ts';
import { LocalSession } from '../../match/local-session.ts';
import { advanceMatch, botPlayer, entrantOf, trainingSpawnFor } from '../../match/match.ts';
import type { IntentSource } from '../../match/session.ts';
import type { MatchSetup } from '../../match/setup.ts';
import { SIDES } from '../../sim/intent.ts';
import { despawnEffects } from '../../sim/objects/pool.ts';
import { cutToPose } from '../../sim/pose/history.ts';
import { enter } from '../../sim/rules/roster.ts';
import type { Spawn } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { mainSideOf, setFrozen, specOf, type World, weaponOf } from '../../sim/state/world.ts';
import { step } from '../../sim/step.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { type DojoRules, firstRulesOf } from './dojo-rules.ts';
import { SlowedRivals } from './slowed-rivals.ts';

type Observer = (world: World, you: Fighter) => void;

/** A training match in which the player controls the dummies, the speed and everyone's position. */
export class DojoSession extends LocalSession {
  rules: DojoRules;
  /** Frozen by the player, with no menu in the way. */
  stopped = false;
  /** How much of the match's time the latest frame played. */
  playedSeconds = 0;
  private readonly setup: MatchSetup;
  private readonly afterTick: Observer;
  private readonly rivals = new SlowedRivals(this.world, this.you);
  /** The ticks that the dummies have run, which in slow motion may be fewer than the world's. */
  private dummyTicks = 0;
  private stepDue = false;
  private justThawed = false;

  constructor(content: Catalogue, setup: MatchSetup, afterTick: Observer) {
    super(content, setup);
    this.setup = setup;
    this.afterTick = afterTick;
    const dummy = this.world.fighters.at(1);
    const rival = dummy ? weaponOf(this.world, dummy, mainSideOf(this.world, dummy)).id : setup.rival;
    this.rules = firstRulesOf({ ...setup, rival });
  }

  private get inVr(): boolean {
    return this.world.fighters[this.you].intent.vr;
  }

  change(change: Partial<DojoRules>): void {
    this.rules = { ...this.rules, ...change };
    if (change.weapon || change.rival) this.reset();
    for (const fighter of this.world.fighters) {
      if (fighter.id === this.you) continue;
      if (change.percent !== undefined) fighter.percent = change.percent;
      if (change.behaviour || change.attack || change.level) this.instruct(fighter);
    }
  }

  /** Restores everyone, and puts them back at their spawns. */
  reset(): void {
    despawnEffects(this.world);
    for (const fighter of this.world.fighters) this.putBack(fighter, trainingSpawnFor(this.world, fighter.id));
    this.rivals.setOut();
    this.dummyTicks = 0;
    this.blendPoses();
  }

  setStopped(stopped: boolean): void {
    this.justThawed = this.stopped && !stopped;
    this.stopped = stopped;
    this.stepDue = false;
    setFrozen(this.world, stopped);
    if (!stopped) return;
    // While stopped, show the latest tick with no interpolation, since the next is judged from it.
    this.clock.add(TICK_SECONDS - this.clock.secondsAgo);
    this.blendPoses();
  }

  /** The next frame plays one tick. A match that was running is only stopped. */
  stepOnce(): void {
    if (this.stopped) this.stepDue = true;
    else this.setStopped(true);
  }

  override advance(elapsedSeconds: number, source: IntentSource): void {
    if (this.stopped) {
      this.advanceStopped(source);
      return;
    }
    const { slowness } = this.rules;
    this.playedSeconds = this.world.frozen ? 0 : elapsedSeconds / slowness;
    super.advance(this.inVr ? elapsedSeconds : this.playedSeconds, source);
    if (this.inVr && slowness > 1 && !this.world.frozen) this.rivals.blendPoses(this, slowness);
  }

  protected override playTick(): void {
    const { match, world, rules } = this;
    if (this.justThawed) this.breakTracking();
    if (this.rivals.hold(this.inVr && !this.stopped ? rules.slowness : 1)) step(world, match.intents);
    else advanceMatch(match, this.dummyTicks++);

    for (const fighter of world.fighters) {
      if (fighter.id !== this.you && rules.percentHeld) fighter.percent = rules.percent;
    }
    for (const { kind, target } of world.events) {
      if (kind === 'respawn' && target !== this.you) world.fighters[target].percent = rules.percent;
    }
    this.afterTick(world, world.fighters[this.you]);
  }

  /** A VR player's fighter is stepped as it stood when stopped, so that they can walk round and watch it. */
  private advanceStopped(source: IntentSource): void {
    this.events.length = 0;
    this.playedSeconds = this.stepDue ? TICK_SECONDS : 0;
    setFrozen(this.world, !this.stepDue);
    if (!this.stepDue) return;
    this.stepDue = false;
    if (!this.inVr) source(this.match.intents[this.you], 0);
    this.playTick();
    this.observer?.stepped(this.match.intents);
    this.events.push(...this.world.events);
    this.blendPoses();
  }

  /** The player may have moved while the match was stopped. That must not count as a step or a swing. */
  private breakTracking(): void {
    const { head, grips } = this.match.intents[this.you].tracking;
    head.tracked = false;
    for (const side of SIDES) grips[side].tracked = false;
    this.justThawed = false;
  }

  private instruct({ id }: Fighter): void {
    const { behaviour, attack, level } = this.rules;
    this.match.players[id] =
      behaviour === 'bot'
        ? botPlayer(this.world, id, this.content.temperaments[level - 1], this.setup.seed + this.world.tick)
        : { kind: 'dummy', drill: behaviour, attack };
  }

  private putBack(fighter: Fighter, spawn: Spawn): void {
    const { world, rules } = this;
    const { id, team } = fighter;
    const weapon = id === this.you ? rules.weapon : rules.rival;
    const { vr } = fighter.intent;
    enter(
      world,
      id,
      entrantOf(this.content, team, specOf(world, fighter).id, weapon, mainSideOf(world, fighter)),
      spawn,
    );
    fighter.intent.vr = vr;
    if (id !== this.you) fighter.percent = rules.percent;
    cutToPose(world.poses, id, world.tick);
  }
}

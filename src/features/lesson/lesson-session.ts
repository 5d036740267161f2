import type { Catalogue } from '../../content/index.ts';
import { LocalSession } from '../../match/local-session.ts';
import type { IntentSource } from '../../match/session.ts';
import { type MatchSetup, parseSetup } from '../../match/setup.ts';
import { Button, isHeld } from '../../sim/intent.ts';
import { copy, vec3 } from '../../sim/math/vec3.ts';
import { type Fighter, MAX_STAMINA } from '../../sim/state/fighter.ts';
import { step } from '../../sim/step.ts';
import type { Attempt } from '../dojo/coach/attempt.ts';
import type { BladePath } from '../dojo/coach/blade-path.ts';
import { Coach } from '../dojo/coach/coach.ts';
import { explain } from '../dojo/coach/explanation.ts';
import type { ParryReport } from '../dojo/coach/parry-watch.ts';
import { SlowedRivals } from '../dojo/slowed-rivals.ts';
import { check, createEvidence, type GoalResult, isLost } from './check.ts';
import { Partner, tether } from './partner.ts';
import { type Miss, Progress } from './progress.ts';
import { hasElbowRoom, holdAt, stage } from './staging.ts';
import { type Course, STEPS } from './steps.ts';

/** Long enough to read what the step was good for, and for the dummy to come back. */
const APPLAUSE_TICKS = 140;
/** Time to read a step before the dummy's rhythm starts, or before the ground is taken away. */
const READING_TICKS = 90;
const WARNING_TICKS = 180;
/** A cost still shows on the bar, and any stroke or block can still be paid for. */
const LEAST_STAMINA = 0.6 * MAX_STAMINA;

/** Caps the player's percent, so that the dummy's hits push but never launch. */
const MOST_PERCENT = 30;

/** The default fighter and weapon, whatever the player has chosen for a match: the prompts are written for them. */
export const lessonSetup = (content: Catalogue): MatchSetup => parseSetup(content, { mode: 'training' });

/** A training match whose host sets each step's scene, and moves on once the player has really done it. */
export class LessonSession extends LocalSession {
  readonly progress: Progress;
  /** In a `warning` the player is about to be put off the stage, where they are `hanging` until they jump or dash. */
  phase: 'warning' | 'hanging' | 'trying' | 'applause' | 'over' = 'trying';
  /** Rises whenever the player is put somewhere else, to which the view must cut. */
  cuts = 0;
  private readonly player: Fighter = this.world.fighters[this.you];
  private readonly dummy: Fighter = this.world.fighters[this.you + 1];
  private readonly rivals = new SlowedRivals(this.world, this.you);
  private readonly partner = new Partner();
  private readonly coach: Coach;
  private readonly perch = vec3();
  private evidence = createEvidence();
  private waitTicks = 0;

  constructor(content: Catalogue, steps: Course = STEPS, onPath: (path: BladePath) => void = () => {}) {
    super(content, lessonSetup(content));
    this.progress = new Progress(steps);
    this.coach = new Coach({
      onAttempt: (attempt) => this.onStroke(attempt),
      onParry: (timing) => this.onGuard(timing),
      onMove: () => {},
      onPath,
    });
    this.beginStep();
  }

  /** Only the attack itself is slowed, and not the wait for it. */
  private get slowness(): number {
    return this.dummy.status === 'move' ? (this.progress.setting.slowness ?? 1) : 1;
  }

  /** Goes on to the next step, whether or not this one has been passed. */
  moveOn(): void {
    if (this.progress.moveOn()) this.beginStep();
    else this.phase = 'over';
  }

  /** Slow motion is the dojo's: a flat player is slowed with the world, and a real arm is not. */
  override advance(elapsedSeconds: number, source: IntentSource): void {
    const { vr } = this.player.intent;
    const { slowness } = this;
    super.advance(vr ? elapsedSeconds : elapsedSeconds / slowness, source);
    if (vr && slowness > 1 && !this.world.frozen) this.rivals.blendPoses(this, slowness);
  }

  protected override playTick(): void {
    const { world, match, player, dummy, progress } = this;
    const { setting } = progress;
    if (this.phase === 'hanging') this.hang();
    player.percent = Math.min(player.percent, MOST_PERCENT);
    player.stamina = Math.max(player.stamina, LEAST_STAMINA);
    dummy.stamina = MAX_STAMINA;
    if (setting.scene !== 'brink') tether(dummy);
    if (!this.rivals.hold(player.intent.vr ? this.slowness : 1)) {
      this.partner.act(match.intents[dummy.id], setting, this.phase !== 'trying', world, dummy, player);
    }
    step(world, match.intents);

    progress.tick();
    if (this.phase === 'trying') this.judge();
    else if (this.phase === 'applause' && --this.waitTicks === 0) this.moveOn();
    else if (this.phase === 'warning' && --this.waitTicks === 0) this.setScene();
    this.coach.observe(world, player);
  }

  private beginStep(): void {
    this.partner.wait(READING_TICKS);
    if (this.progress.setting.scene === 'void') this.waitIn('warning', WARNING_TICKS);
    else this.setScene();
  }

  private waitIn(phase: 'warning' | 'applause', ticks: number): void {
    this.phase = phase;
    this.waitTicks = ticks;
  }

  private setScene(): void {
    const { setting } = this.progress;
    if (stage(setting, this.world, this.player, this.dummy)) this.cuts++;
    this.dummy.percent = setting.percent ?? this.dummy.percent;
    copy(this.perch, this.player.position);
    this.rivals.setOut();
    this.evidence = createEvidence();
    this.phase = setting.scene === 'void' ? 'hanging' : 'trying';
  }

  /** A fall is over in a second, which leaves a newcomer no time to look for the stage. */
  private hang(): void {
    const { player } = this;
    const intent = this.match.intents[this.you];
    const pressed = (button: number): boolean => isHeld(intent, button) && !isHeld(player.intent, button);
    holdAt(player, this.perch);
    if (pressed(Button.jump) || pressed(Button.dash)) this.phase = 'trying';
  }

  private judge(): void {
    const { world, player, dummy, progress } = this;
    const verdict = check(progress.step.goal, this.evidence, world, player, dummy);
    if (verdict === 'met') progress.succeed();
    else if (verdict) progress.fail({ mistake: verdict });

    if (progress.isPassed) this.waitIn('applause', APPLAUSE_TICKS);
    else if (this.isSceneSpoilt(verdict)) this.setScene();
  }

  private isSceneSpoilt(verdict: GoalResult): boolean {
    const { world, player, dummy } = this;
    const { scene } = this.progress.setting;
    if (isLost(player) || verdict === 'unsteered' || verdict === 'stillOn') return true;
    // Only the void itself makes a ring-out.
    if (scene === 'brink' ? dummy.status === 'out' : isLost(dummy)) return true;
    return scene === 'close' && verdict !== null && !hasElbowRoom(world, player);
  }

  private onStroke(attempt: Attempt): void {
    const { kind } = this.progress.step.goal;
    if (kind !== 'light' && kind !== 'heavy') return;
    const { outcome } = explain(attempt);
    if (outcome === 'none' || (outcome === 'light' && kind === 'heavy')) this.add({ mistake: 'notHeavy', attempt });
    else if (!attempt.contact) this.add({ mistake: 'missed' });
  }

  private onGuard(timing: ParryReport): void {
    const { miss, step } = this.progress;
    const { kind } = step.goal;
    if ((kind === 'parry' || kind === 'riposte') && miss && timing.timing !== 'parried')
      this.add({ mistake: miss.mistake, timing });
  }

  private add(miss: Miss): void {
    if (this.phase === 'trying') this.progress.fail(miss);
  }
}

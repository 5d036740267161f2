// Watches one player from outside the simulation, and reports each attempt, move and parry.

import { type GameEvent, isResult } from '../../../sim/events.ts';
import { SIDES, type Side } from '../../../sim/intent.ts';
import { poseReader } from '../../../sim/pose/history.ts';
import { createPose } from '../../../sim/pose/pose.ts';
import { type Fighter, fighterCodec } from '../../../sim/state/fighter.ts';
import { type World, weaponOf } from '../../../sim/state/world.ts';
import type { Attempt } from './attempt.ts';
import { AttemptWatch } from './attempt-watch.ts';
import { type BladePath, extendPath } from './blade-path.ts';
import { type MoveReport, MoveWatch } from './move-watch.ts';
import { type ParryReport, ParryWatch } from './parry-watch.ts';
import { PhraseWatch } from './phrase-watch.ts';

const readHeld = poseReader('present', 'held');
const _pose = createPose();

export interface CoachListener {
  onAttempt(attempt: Attempt): void;
  /** A shield or a fist has struck someone. One that meets nothing looks just like a guard, and is not reported. */
  onBash?(contact: GameEvent): void;
  /** Called again on every tick of the move. */
  onMove(report: MoveReport): void;
  onParry(report: ParryReport): void;
  /** Called again whenever the path has grown. */
  onPath(path: BladePath): void;
}

export class Coach {
  private readonly pupil: CoachListener;
  private readonly before = fighterCodec.create();
  private readonly hands = SIDES.map((side) => new AttemptWatch(side));
  private readonly moves = new MoveWatch();
  private readonly phrases = new PhraseWatch();
  private readonly parries = new ParryWatch();
  /** By `Side`. */
  private readonly paths: (BladePath | null)[] = [null, null];

  constructor(pupil: CoachListener) {
    this.pupil = pupil;
  }

  /** Call it after each tick. */
  observe(world: World, fighter: Fighter): void {
    if (fighter.intent.vr) this.watchHands(world, fighter);
    else this.watchButtons(world, fighter);
    this.phrases.observe(world, fighter);
    fighterCodec.copy(this.before, fighter);
  }

  private notePhrase(attack: Attempt | MoveReport | null, { tick }: World, fighter: Fighter): void {
    if (!attack) return;
    const { contact } = attack;
    if (contact?.tick === tick && contact.attacker === fighter.id)
      attack.phrase = this.phrases.phraseOf(contact, fighter);
  }

  private watchBash(world: World, fighter: Fighter, side: Side): void {
    if (readHeld(_pose, world.poses, fighter.id, world.tick).held[side].state !== 'live') return;
    const contact = world.events.find(
      ({ kind, attacker, hand }) => isResult(kind) && attacker === fighter.id && hand === side,
    );
    if (contact) this.pupil.onBash?.(contact);
  }

  private watchHands(world: World, fighter: Fighter): void {
    const { pupil, paths } = this;
    for (const side of SIDES) {
      if (!weaponOf(world, fighter, side).offence) {
        this.watchBash(world, fighter, side);
        continue;
      }
      const watch = this.hands[side];
      const wasOpen = watch.open;
      const ended = watch.update(world, fighter, this.before);
      this.notePhrase(watch.open, world, fighter);
      if (ended) {
        pupil.onPath(paths[side] ?? []);
        pupil.onAttempt(ended);
      }
      if (watch.open !== wasOpen) paths[side] = null;
      if (!watch.open) continue;
      paths[side] ??= [];
      extendPath(paths[side], world, fighter, side);
      if (watch.open.admission === 'attack') pupil.onPath(paths[side]);
    }
  }

  private watchButtons(world: World, fighter: Fighter): void {
    const { pupil, paths } = this;
    const move = this.moves.update(world, fighter);
    this.notePhrase(move, world, fighter);
    if (move) pupil.onMove(move);
    const parry = this.parries.update(world, fighter, this.before);
    if (parry) pupil.onParry(parry);

    const { present, held } = readHeld(_pose, world.poses, fighter.id, world.tick);
    for (const side of SIDES) {
      const cutting = present && (held[side].state === 'incoming' || held[side].state === 'live');
      if (!cutting || fighter.action.attack !== this.before.action.attack) paths[side] = null;
      if (!cutting || this.before.hitstopTicks > 0) continue;
      paths[side] ??= [];
      extendPath(paths[side], world, fighter, side);
      pupil.onPath(paths[side]);
    }
  }
}

// A VR player's own hands and weapons. While nothing is in a weapon's way it is exactly at this frame's grip.

import { Matrix4 } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import { copyQuat, invert, multiply, quat } from '../../sim/math/quat.ts';
import { approach, inverseLerp } from '../../sim/math/scalar.ts';
import { copy, distance, length, vec3 } from '../../sim/math/vec3.ts';
import { poseReader } from '../../sim/pose/history.ts';
import { createPose } from '../../sim/pose/pose.ts';
import { deflect, type Placing } from '../../sim/steel/steel.ts';
import { type Handovers, handKeeper } from '../objects/handovers.ts';
import type { TrackedGrip, ViewOptions } from '../view-options.ts';
import type { Actor } from './actor.ts';
import type { FigureBatch } from './figure-batch.ts';
import { Finish } from './finish.ts';
import { placeAt } from './frames.ts';
import { hidesAttack } from './own-shield.ts';
import { finishBody, finishGhost, finishUntracked, finishWeapon, showReadyThrow } from './states.ts';

/** The real hand's outline comes in between these distances from the fist. A turn in the fist counts by its sine. */
const PARTED_METRES = { faint: 0.03, full: 0.1 };
const TURN_METRES = 0.25;
const OUTLINE_OPACITY = 0.35;
/** A shield clears before a blow can arrive, and comes back too slowly to flicker through a combo. */
const SHIELD = { opacity: 0.25, clearSeconds: 0.08, returnSeconds: 0.5 };

const STRAIGHT = quat();
const readArms = poseReader('arms', 'held');

const _finish = new Finish();
const _frame = new Matrix4();
const _latest = createPose();
const _weapon: Placing = { position: vec3(), rotation: quat() };
const _hold = quat();
const _fist = quat();

export class OwnHands {
  private readonly colours: EffectPalette;
  private readonly handovers: Handovers;
  /** These are by `Side`. The tick on which a weapon was first seen stopped, or null while it is not. */
  private readonly stoppedTicks: (number | null)[] = [null, null];
  private readonly opacities = [1, 1];

  constructor(colours: EffectPalette, handovers: Handovers) {
    this.handovers = handovers;
    this.colours = colours;
  }

  /** It moves the actor's weapons too, so that trails and glints follow what is drawn. */
  draw(batch: FigureBatch, scene: MatchScene, actor: Actor, options: ViewOptions, elapsedSeconds: number): void {
    const { colours } = this;
    const fighter = scene.world.fighters[scene.you];
    const pose = scene.poses[scene.you];
    for (const side of SIDES) {
      const grip = options.embodied?.[side];
      if (!grip) continue;
      const weapon = actor.weapons[side];
      const isInBody = pose.present && !options.awayLag;
      multiply(_hold, pose.present ? pose.held[side].trail : STRAIGHT, weapon.holds[side]);
      copy(_weapon.position, grip.position);
      multiply(_weapon.rotation, grip.rotation, _hold);
      if (isInBody && grip.tracked) this.stop(_weapon, scene, side);
      placeAt(actor.weaponFrames[side], _weapon.position, _weapon.rotation);

      if (grip.tracked) finishBody(_finish, fighter, 0, colours);
      else finishUntracked(_finish, fighter.team, colours);
      multiply(_fist, _weapon.rotation, invert(_hold, _hold));
      batch.add(actor.meshes.ownHands[side], _finish, placeAt(_frame, _weapon.position, _fist));

      const hides = isInBody && !weapon.offence && hidesAttack(scene, options.eye, weapon, actor.weaponFrames[side]);
      const seconds = hides ? SHIELD.clearSeconds : SHIELD.returnSeconds;
      this.opacities[side] = approach(this.opacities[side], hides ? SHIELD.opacity : 1, elapsedSeconds / seconds);
      if (grip.tracked && options.awayLag) finishGhost(_finish, fighter.team, colours);
      // Steel that has just been stopped keeps its shine until it comes away.
      else if (grip.tracked && pose.held[side].state === 'spent' && this.stoppedTicks[side] !== null)
        _finish.reset(fighter.team);
      else if (grip.tracked && pose.present) finishWeapon(_finish, fighter, pose.held[side], false, colours);
      _finish.faded(Math.min(_finish.opacity, this.opacities[side]));
      if (isInBody) this.handovers.ease(actor.weaponFrames[side], fighter.held[side], handKeeper(fighter.id, side));
      showReadyThrow(_finish, fighter, side, colours);
      batch.add(actor.weaponMeshes[side].mesh, _finish, actor.weaponFrames[side]);

      if (isInBody) this.outline(batch, scene, actor, side, grip);
    }
  }

  /** A stopped weapon is where the simulation has it, however the hand has moved since. One that is returning goes with the hand. */
  private stop(weapon: Placing, { world, poses, you }: MatchScene, side: Side): void {
    const { steel } = world.fighters[you].hands[side];
    if (steel.touching === 'nothing') {
      this.stoppedTicks[side] = null;
      deflect(weapon, steel);
      return;
    }
    this.stoppedTicks[side] ??= world.tick;
    // Between this tick and the one before it was still on its way, and would seem to jump back.
    const pose = this.stoppedTicks[side] === world.tick ? readArms(_latest, world.poses, you, world.tick) : poses[you];
    copy(weapon.position, pose.arms[side].end);
    copyQuat(weapon.rotation, pose.held[side].rotation);
  }

  private outline(batch: FigureBatch, { world, you }: MatchScene, actor: Actor, side: Side, grip: TrackedGrip): void {
    const { team, hands } = world.fighters[you];
    const metres = Math.max(distance(grip.position, _weapon.position), length(hands[side].steel.turn) * TURN_METRES);
    const shown = inverseLerp(metres, PARTED_METRES.faint, PARTED_METRES.full);
    if (shown === 0) return;
    finishGhost(_finish, team, this.colours).faded(shown * OUTLINE_OPACITY);
    batch.add(actor.meshes.ownHands[side], _finish, placeAt(_frame, grip.position, grip.rotation));
  }
}

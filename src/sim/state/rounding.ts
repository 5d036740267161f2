// Rounds state to wire precision after a tick. A part is left alone while no later tick can read it.
import { type Pose, poseCodec } from '../pose/pose.ts';
import { NONE } from '../specs.ts';
import { roundingInParts } from './codec.ts';
import { type Fighter, fighterCodec } from './fighter.ts';

const ofFighter = roundingInParts(fighterCodec, {
  hands: '.hands',
  intent: '.intent',
  effects: '.effects',
  blend: '.animator.from',
});
const ofPose = roundingInParts(poseCodec, { effects: '.effects' });

function hasEffects({ effects }: Fighter | Pose): boolean {
  for (const { spec } of effects) if (spec !== NONE) return true;
  return false;
}

export function roundFighter(fighter: Fighter): void {
  if (fighter.status === 'vacant') return;
  ofFighter.rest(fighter);
  if (fighter.animator.blendTicks > 0) ofFighter.blend(fighter);
  if (hasEffects(fighter)) ofFighter.effects(fighter);
  if (fighter.intent.vr) roundTracked(fighter);
}

export function roundTracked(fighter: Fighter): void {
  ofFighter.hands(fighter);
  ofFighter.intent(fighter);
}

export function roundPose(pose: Pose): void {
  if (!pose.present) return;
  ofPose.rest(pose);
  if (hasEffects(pose)) ofPose.effects(pose);
}

// Rounds state to wire precision after a tick. A part is left alone while no later tick can read it.
import { NONE } from '../specs.ts';
import { inParts } from './codec.ts';
import { type Fighter, fighterCodec } from './fighter.ts';

const ofFighter = inParts(fighterCodec, {
  hands: '.hands',
  intent: '.intent',
  effects: '.effects',
  blend: '.animator.from',
});

function hasEffects({ effects }: Fighter): boolean {
  for (const { spec } of effects) if (spec !== NONE) return true;
  return false;
}

export function roundFighter(fighter: Fighter): void {
  if (fighter.status === 'vacant') return;
  ofFighter.rest.round(fighter);
  if (fighter.animator.blendTicks > 0) ofFighter.blend.round(fighter);
  if (hasEffects(fighter)) ofFighter.effects.round(fighter);
  if (fighter.intent.vr) roundTracked(fighter);
}

export function roundTracked(fighter: Fighter): void {
  ofFighter.hands.round(fighter);
  ofFighter.intent.round(fighter);
}

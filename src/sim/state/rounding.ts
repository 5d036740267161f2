// Rounds state to wire precision after a tick. A part is left alone while no later tick can read it.
import { NONE } from '../specs.ts';
import { inParts } from './codec.ts';
import { type Fighter, fighterCodec } from './fighter.ts';

/** These hold only indices and counts, which are whole to begin with. */
export const WHOLE_MEMBERS = [
  'weapons',
  'modifiers',
  'combo',
  'landed',
  'rally',
  'action',
  'readyTicks',
  'flurry',
  'met',
] as const satisfies (keyof Fighter)[];

const ofFighter = inParts(fighterCodec, {
  whole: WHOLE_MEMBERS.map((member) => `.${member}`),
  /** Rounded as it takes an offer. */
  kit: ['.kit'],
  tracked: ['.hands', '.intent', '.anchor'],
  vehicle: ['.vehicle'],
  effects: ['.effects'],
  blend: ['.animator.from'],
});

function hasEffects({ effects }: Fighter): boolean {
  for (const { spec } of effects) if (spec !== NONE) return true;
  return false;
}

export function roundFighter(fighter: Fighter): void {
  if (fighter.status === 'vacant') return;
  ofFighter.rest.round(fighter);
  if (fighter.animator.blendTicks > 0) ofFighter.blend.round(fighter);
  if (fighter.vehicle.spec !== NONE) ofFighter.vehicle.round(fighter);
  if (hasEffects(fighter)) ofFighter.effects.round(fighter);
  if (fighter.intent.vr) roundTracked(fighter);
}

export function roundTracked(fighter: Fighter): void {
  ofFighter.tracked.round(fighter);
}

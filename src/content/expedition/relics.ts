// A relic is any number of factors on damage, and at most one trigger.
import * as v from 'valibot';
import { DEGREE } from '../../sim/math/trig.ts';
import { MAX_RELICS } from '../../sim/modes/expedition/state.ts';
import { type Content, type EffectSpec, NONE, type RelicSpec } from '../../sim/specs.ts';
import { addEffect, effectSchema } from '../abilities.ts';
import { InputError } from '../input-error.ts';
import { type Assets, among, fields, indexOfId, label, listOf, number, text, whole, yesOrNo } from '../validate.ts';

const ticks = v.optional(whole(0, 108_000), 0);
const amount = v.optional(number(0, 150), 0);
const flag = v.optional(yesOrNo, false);

const triggerSchema = fields({
  on: among([
    'hit',
    'heavyHit',
    'thrownHit',
    'sneak',
    'slay',
    'hurt',
    'parry',
    'block',
    'evade',
    'dash',
    'airJump',
    'land',
    'grab',
    'hurl',
    'returning',
    'cast',
    'eat',
    'down',
    'arrive',
  ]),
  every: v.optional(whole(1, 99), 1),
  cooldownTicks: ticks,
  effect: v.optional(effectSchema),
  yaws: v.optional(listOf(number(-180, 180)), [0]),
  from: v.optional(among(['bearer', 'spot']), 'bearer'),
  modifier: v.optional(text),
  item: v.optional(text),
  heals: amount,
  stamina: amount,
  embers: v.optional(whole(0, 999), 0),
  refreshTicks: ticks,
  invulnerableTicks: ticks,
  renewsAirtime: flag,
  recalls: flag,
  revives: flag,
  affliction: v.optional(text),
  staggerTicks: ticks,
});

export const relicSchema = fields({
  name: label,
  description: label,
  unlockedBy: v.optional(text),
  factors: v.optional(
    listOf(
      fields({
        side: v.optional(among(['deals', 'takes']), 'deals'),
        factor: number(0, 10),
        of: v.optional(among(['any', 'melee', 'light', 'heavy', 'thrown', 'spell']), 'any'),
        when: v.optional(among(['always', 'behind', 'airborne', 'hurt', 'staggered', 'crouched']), 'always'),
      }),
      0,
    ),
    [],
  ),
  trigger: v.optional(triggerSchema),
});

type Tables = Pick<Content, 'modifiers' | 'items'> & { readonly effects: EffectSpec[] };

export function readRelics(assets: Assets<typeof relicSchema>, { modifiers, items, effects }: Tables): RelicSpec[] {
  if (assets.length > MAX_RELICS)
    throw new InputError(`assets/expedition/relics may hold at most ${MAX_RELICS} relics`);
  return assets.map(({ id, file, data: { trigger, unlockedBy = null, ...data } }) => {
    if (!trigger) return { id, ...data, unlockedBy, trigger: null };
    const what = `${file}: trigger`;
    const named = (field: 'modifier' | 'affliction' | 'item', table: readonly { readonly id: string }[]): number =>
      trigger[field] === undefined ? NONE : indexOfId(`${what}.${field}`, trigger[field], table);
    const context = { what: `${what}.effect`, source: { id, name: data.name }, effects, modifiers };
    return {
      id,
      ...data,
      unlockedBy,
      trigger: {
        ...trigger,
        effect: trigger.effect ? addEffect(context, trigger.effect) : NONE,
        yaws: trigger.yaws.map((yaw) => yaw * DEGREE),
        modifier: named('modifier', modifiers),
        affliction: named('affliction', modifiers),
        item: named('item', items),
      },
    };
  });
}

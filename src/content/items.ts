// An item is a thing that flies in some way, and does something when it is set off.
import * as v from 'valibot';
import { type Content, type EffectSpec, type ItemSpec, type MissileSpec, NONE, TRIGGERS } from '../sim/specs.ts';
import { addEffect, burstSchema } from './abilities.ts';
import { ITEM_MODELS } from './art.ts';
import { impactFields } from './impact.ts';
import { InputError } from './input-error.ts';
import { type Assets, among, fields, indexOfId, label, number, text, whole } from './validate.ts';
import { indexOfMainWeapon } from './weapons.ts';

export const itemSchema = fields({
  name: label,
  description: label,
  model: among(ITEM_MODELS),
  frequency: v.optional(number(0, 100), 1),
  radius: number(0.05, 0.3),
  speed: v.optional(number(1, 30), 11),
  bounce: v.optional(number(0, 0.8), 0.3),
  flight: v.optional(among(['tumble', 'dart', 'roll']), 'tumble'),
  impact: v.optional(fields(impactFields)),
  trigger: v.optional(among(TRIGGERS), 'nothing'),
  fuseTicks: v.optional(whole(0, 1200), 0),
  burst: v.optional(burstSchema),
  heals: v.optional(number(0, 999), 0),
  modifier: v.optional(text),
  burden: v.optional(text),
  weapon: v.optional(text),
  keenness: v.optional(number(0, 2), 0),
});

/** How much wider than itself it is against a body, since a near miss by a small thing looks like a hit. */
const HIT_MARGIN_METRES = 0.1;

type Tables = Pick<Content, 'modifiers' | 'weapons'> & { readonly effects: EffectSpec[] };

export function readItems(
  assets: Assets<typeof itemSchema>,
  { modifiers, weapons, effects }: Tables,
): { item: ItemSpec; missile: MissileSpec }[] {
  return assets.map(({ id, file, data }) => {
    const { radius, speed, bounce, flight, impact = null, ...rest } = data;
    const source = { id, name: data.name };
    if ((data.trigger === 'fuse') !== data.fuseTicks > 0)
      throw new InputError(`${file}: give fuseTicks with the trigger "fuse", and only then`);
    const modifierIn = (field: 'modifier' | 'burden'): number => {
      const named = data[field];
      return named === undefined ? NONE : indexOfId(`${file}: ${field}`, named, modifiers);
    };
    return {
      item: {
        ...rest,
        id,
        burst: data.burst ? addEffect({ what: `${file}: burst`, source, effects, modifiers }, data.burst) : NONE,
        modifier: modifierIn('modifier'),
        burden: modifierIn('burden'),
        weapon: data.weapon === undefined ? NONE : indexOfMainWeapon(`${file}: weapon`, data.weapon, weapons),
      },
      missile: {
        ...source,
        radius,
        hitRadius: radius + HIT_MARGIN_METRES,
        centreMetres: radius / 2,
        speed,
        bounce,
        flight,
        sticksInWood: false,
        impact,
      },
    };
  });
}

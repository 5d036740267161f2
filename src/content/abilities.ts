// An ability is a timing and a list of parts. Whatever a part leaves in the arena gets an entry in the table of effects.
import * as v from 'valibot';
import { DEGREE } from '../sim/math/trig.ts';
import { type AbilityPart, type AbilitySpec, type EffectSpec, type ModifierSpec, NONE } from '../sim/specs.ts';
import { keysSchema } from './animations.ts';
import { EFFECT_LOOKS } from './art.ts';
import { impactFields, timingFields } from './impact.ts';
import { InputError } from './input-error.ts';
import type { MoveTables } from './moves.ts';
import {
  type Assets,
  among,
  fields,
  indexOfId,
  kinds,
  label,
  listOf,
  number,
  text,
  whole,
  yesOrNo,
} from './validate.ts';

const impact = fields(impactFields);
const lasting = { look: among(EFFECT_LOOKS), ticks: whole(1, 1200), friendlyFire: v.optional(yesOrNo, false) };
const radius = number(0.02, 12);

const blast = { kind: v.literal('blast'), ...lasting, radius, follows: v.optional(yesOrNo, false), impact };
const field = { kind: v.literal('field'), ...lasting, radius, modifier: text };
/** What a projectile or an item leaves where it ends. */
export const burstSchema = kinds([fields(blast), fields(field)]);
const cone = { kind: v.literal('cone'), ...lasting, metres: number(0.5, 12), halfAngle: number(1, 80), impact };
const projectile = {
  kind: v.literal('projectile'),
  ...lasting,
  radius,
  speed: number(1, 60),
  gravity: v.optional(number(0, 60), 0),
  impact: v.optional(impact),
  burst: v.optional(burstSchema),
};

/** A part happens once for each tick in `at`, and an effect sets off once for each angle in `yaws`. */
const at = v.optional(listOf(whole(0, 119)), [0]);
const released = {
  at,
  yaws: v.optional(listOf(number(-180, 180)), [0]),
  pitch: v.optional(number(-90, 90), 0),
  low: v.optional(yesOrNo, false),
};

/** What can be set off by other means than a cast. */
export const effectSchema = kinds([fields(projectile), fields(blast), fields(field)]);

const partSchema = kinds([
  fields({ ...projectile, ...released }),
  fields({ ...blast, ...released }),
  fields({ ...cone, ...released }),
  fields({ ...field, ...released }),
  fields({
    kind: v.literal('impulse'),
    at,
    along: v.optional(among(['aim', 'stick']), 'aim'),
    speed: v.optional(number(0, 40), 0),
    up: v.optional(number(-40, 40), 0),
    ticks: v.optional(whole(1, 120), 1),
    intangible: v.optional(yesOrNo, false),
  }),
  fields({ kind: v.literal('modifier'), at, modifier: text }),
  fields({ kind: v.literal('mode'), at, mode: among(['grapple']), metres: number(1, 30) }),
]);

export const abilitySchema = fields({
  name: label,
  description: label,
  ...timingFields,
  cooldownTicks: whole(1, 7200),
  endsOnLanding: v.optional(yesOrNo, false),
  parts: listOf(partSchema),
  keys: keysSchema,
});

type WrittenPart = v.InferOutput<typeof partSchema>;
type WrittenEffect = v.InferOutput<typeof effectSchema> | Extract<WrittenPart, { kind: 'cone' }>;

/** Where a part was written, and the tables that it refers to. */
interface PartContext {
  readonly what: string;
  readonly source: EffectSpec['source'];
  readonly effects: EffectSpec[];
  readonly modifiers: readonly ModifierSpec[];
}

const modifierOf = ({ what, modifiers }: PartContext, id: string): number =>
  indexOfId(`${what}.modifier`, id, modifiers);

function effectOf(context: PartContext, written: WrittenEffect): EffectSpec {
  const { source } = context;
  switch (written.kind) {
    case 'blast':
      return { ...written, source };
    case 'cone':
      return { ...written, source, halfAngle: written.halfAngle * DEGREE };
    case 'field':
      return { ...written, source, modifier: modifierOf(context, written.modifier) };
    case 'projectile': {
      const burst = written.burst ? addEffect({ ...context, what: `${context.what}.burst` }, written.burst) : NONE;
      return { ...written, source, impact: written.impact ?? null, burst };
    }
  }
}

export const addEffect = (context: PartContext, written: WrittenEffect): number =>
  context.effects.push(effectOf(context, written)) - 1;

function partsOf(context: PartContext, written: WrittenPart): AbilityPart[] {
  if (written.kind === 'impulse' || written.kind === 'mode')
    return written.at.map((tick) => ({ ...written, at: tick }));
  if (written.kind === 'modifier') {
    return written.at.map((tick) => ({ kind: 'modifier', at: tick, modifier: modifierOf(context, written.modifier) }));
  }
  const effect = addEffect(context, written);
  return written.at.flatMap((tick) =>
    written.yaws.map(
      (yaw): AbilityPart => ({
        kind: 'release',
        at: tick,
        effect,
        yaw: yaw * DEGREE,
        pitch: written.pitch * DEGREE,
        low: written.low,
      }),
    ),
  );
}

export function readAbilities(
  assets: Assets<typeof abilitySchema>,
  modifiers: readonly ModifierSpec[],
): { abilities: AbilitySpec[]; effects: EffectSpec[]; casts: MoveTables['casts'] } {
  const effects: EffectSpec[] = [];
  const abilities = assets.map(({ id, file, data: { keys: _, ...data } }): AbilitySpec => {
    const parts = data.parts.flatMap((written, index) => {
      const what = `${file}: parts.${index}`;
      if (Math.max(...written.at) >= data.activeTicks) {
        throw new InputError(`${what}.at must list ticks below activeTicks, which is ${data.activeTicks}`);
      }
      return partsOf({ what, source: { id, name: data.name }, effects, modifiers }, written);
    });
    return { ...data, id, parts };
  });
  return { abilities, effects, casts: assets.map(({ file, data }) => ({ file, keys: data.keys })) };
}

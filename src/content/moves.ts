// A move set is written once, and each weapon that uses it gets its own copy at its own speed, weight and knockback.
import * as v from 'valibot';
import { MIN_OPENER_TICKS } from '../sim/combat/timeline.ts';
import { BLEND_TICKS } from '../sim/pose/animator.ts';
import { Channel, createRig, mirrorRig, sampleRig } from '../sim/pose/rig.ts';
import {
  type Animation,
  ARCS,
  type Arc,
  CANCELS,
  type Line,
  type MoveSpec,
  NONE,
  type Offence,
  STANCES,
  WRITTEN_ACTIONS,
  type WrittenAction,
} from '../sim/specs.ts';
import { animationOf, keysSchema, type WrittenKey } from './animations.ts';
import { impactFields, timingFields } from './impact.ts';
import { oneOf } from './input-error.ts';
import { type Asset, among, fields, listOf, number, text, yesOrNo } from './validate.ts';

const moveSchema = fields({
  arc: among(ARCS),
  offHanded: v.optional(yesOrNo, false),
  ...timingFields,
  stamina: number(1, 100),
  ...impactFields,
  chainsTo: v.optional(text),
  cancels: v.optional(listOf(among(CANCELS), 0), []),
  closesMetres: v.optional(number(0, 10), 0),
  lungeSpeed: v.optional(number(0, 30), 0),
  verticalSpeed: v.optional(number(-30, 30), 0),
  keys: keysSchema,
});

export const moveSetSchema = fields({
  actions: fields(v.entriesFromList(WRITTEN_ACTIONS, text)),
  stances: fields(v.entriesFromList(STANCES, fields({ loops: v.optional(yesOrNo, false), keys: keysSchema }))),
  moves: v.record(v.string(), moveSchema, 'must be an object with a move under each name'),
});

export type MoveSet = Asset<v.InferOutput<typeof moveSetSchema>>;

/** The tables that every weapon's moves and animations are added to. */
export interface MoveTables {
  readonly moves: MoveSpec[];
  readonly animations: Animation[];
  /** The keys of each ability, which every weapon performs from its own stances. */
  readonly casts: readonly { readonly file: string; readonly keys: string | readonly WrittenKey[] }[];
}

export interface Handling {
  readonly speed: number;
  readonly weight: number;
  readonly knockback: number;
}

const mapKeys = <K extends string, T>(keys: readonly K[], entry: (key: K) => T): Record<K, T> =>
  Object.fromEntries(keys.map((key) => [key, entry(key)])) as Record<K, T>;

/** Every list of keys that is written out, by the name under which others may borrow it. */
function keyListsOf(sets: readonly MoveSet[]): Record<string, readonly WrittenKey[]> {
  const named = sets.flatMap(({ id, data }) =>
    Object.entries({ ...data.stances, ...data.moves }).map(([name, { keys }]) => [`${id}.${name}`, keys] as const),
  );
  return Object.fromEntries(named.flatMap(([name, keys]) => (typeof keys === 'string' ? [] : [[name, keys]])));
}

/** Every move is keyed for the right hand. */
function forOffHand({ keys, loops }: Animation): Animation {
  const mirrored = keys.map((key) => ({ ...key, rig: key.rig.slice() }));
  for (const { rig } of mirrored) mirrorRig(rig);
  return { keys: mirrored, loops };
}

/** A blow's line follows from where its keys have the weapon as it sets off. */
function lineOf(arc: Arc, offHanded: boolean, animation: Animation): Line {
  if (arc === 'thrust') return 'centre';
  const rig = createRig();
  sampleRig(rig, animation, 1);
  if (arc === 'vertical' && rig[Channel.rightAim + 1] > 0) return 'high';
  return rig[Channel.rightAim] < 0 === offHanded ? 'left' : 'right';
}

export type WrittenOffence = Pick<Offence, 'stances' | 'casts'> & {
  readonly actions: Readonly<Record<WrittenAction, number>>;
};

/** The weapons of one set share its keys, which are most of the time that content takes to load. */
const solved = new WeakMap<MoveSet, Map<readonly WrittenKey[], Animation['keys']>>();

export function addMoveSet(
  tables: MoveTables,
  set: MoveSet,
  sets: readonly MoveSet[],
  handling: Handling,
): WrittenOffence {
  const { file, data } = set;
  const lists = keyListsOf(sets);
  const keysOf = (what: string, keys: string | readonly WrittenKey[]): readonly WrittenKey[] =>
    typeof keys === 'string' ? lists[oneOf(`${what}keys`, keys, Object.keys(lists))] : keys;
  const stances = mapKeys(STANCES, (stance) => keysOf(`${file}: stances.${stance}.`, data.stances[stance].keys));
  const known = solved.get(set) ?? new Map<readonly WrittenKey[], Animation['keys']>();
  solved.set(set, known);
  const animate = (written: readonly WrittenKey[], loops: boolean): Animation => {
    const keys = known.get(written) ?? animationOf(written, loops, stances).keys;
    known.set(written, keys);
    return { keys, loops };
  };
  const ids = Object.keys(data.moves);
  const first = tables.moves.length;
  const indexOf = (what: string, id: string): number => first + ids.indexOf(oneOf(`${file}: ${what}`, id, ids));
  const addAnimation = (animation: Animation): number => tables.animations.push(animation) - 1;
  const paced = (ticks: number): number => Math.max(1, Math.round(ticks / handling.speed));
  const openers = Object.values(data.actions);

  for (const [id, { keys, chainsTo, ...move }] of Object.entries(data.moves)) {
    const animation = animate(keysOf(`${file}: moves.${id}.`, keys), false);
    tables.moves.push({
      id,
      ...move,
      line: lineOf(move.arc, move.offHanded, animation),
      verb: 'strike',
      blunt: false,
      startupTicks: Math.max(paced(move.startupTicks), openers.includes(id) ? MIN_OPENER_TICKS : BLEND_TICKS),
      activeTicks: paced(move.activeTicks),
      recoveryTicks: paced(move.recoveryTicks),
      stamina: Math.round(move.stamina * handling.weight),
      baseKnockback: move.baseKnockback * handling.knockback,
      lift: move.lift * handling.knockback,
      spike: move.spike * handling.knockback,
      chainsTo: chainsTo === undefined ? NONE : indexOf(`moves.${id}.chainsTo`, chainsTo),
      animation: addAnimation(move.offHanded ? forOffHand(animation) : animation),
    });
  }
  return {
    actions: mapKeys(WRITTEN_ACTIONS, (action) => indexOf(`actions.${action}`, data.actions[action])),
    stances: mapKeys(STANCES, (stance) => addAnimation(animate(stances[stance], data.stances[stance].loops))),
    casts: tables.casts.map((cast) => addAnimation(animate(keysOf(`${cast.file}: `, cast.keys), false))),
  };
}

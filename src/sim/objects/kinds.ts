// Which asset an object is.
import type { Content, MissileSpec } from '../specs.ts';
import type { GameObject, ObjectType } from '../state/object.ts';

type Kind = Pick<GameObject, 'type' | 'spec'>;

interface Named {
  readonly id: string;
  readonly name: string;
}

const namedIn = (
  { weapons, vehicles, armours, items, tokens }: Content,
  type: Exclude<ObjectType, 'effect'>,
): readonly Named[] =>
  ({ vacant: [], weapon: weapons, vehicle: vehicles, armour: armours, item: items, token: tokens })[type];

export const tableOf = (content: Content, type: ObjectType): readonly unknown[] =>
  type === 'effect' ? content.effects : namedIn(content, type);

/** An effect's asset is the ability or the item that it comes from. */
export const assetOf = (content: Content, { type, spec }: Kind): Named =>
  type === 'effect' ? content.effects[spec].source : namedIn(content, type)[spec];

/** Of a weapon or an item, as an index into `Content.missiles`. */
export const missileIndexOf = ({ weapons }: Content, { type, spec }: Kind): number =>
  type === 'item' ? weapons.length + spec : spec;

export const missileOf = (content: Content, kind: Kind): MissileSpec => content.missiles[missileIndexOf(content, kind)];

// Which asset an object is.
import type { Content } from '../specs.ts';
import type { GameObject, ObjectType } from '../state/object.ts';

export function tableOf(content: Content, type: ObjectType): readonly unknown[] {
  const { weapons, effects, vehicles, armours } = content;
  return { vacant: [], weapon: weapons, effect: effects, vehicle: vehicles, armour: armours }[type];
}

/** An effect's asset is the ability that it comes from. */
export function assetOf(
  content: Content,
  { type, spec }: Pick<GameObject, 'type' | 'spec'>,
): { readonly id: string; readonly name: string } {
  if (type === 'effect') return content.abilities[content.effects[spec].ability];
  if (type === 'weapon') return content.weapons[spec];
  return type === 'vehicle' ? content.vehicles[spec] : content.armours[spec];
}

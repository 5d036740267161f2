import * as v from 'valibot';
import { type FighterSpec, MAX_ENEMIES, type VehicleSpec, type WavePlan } from '../sim/specs.ts';
import { type Assets, fields, indexOfId, label, listOf, text, whole } from './validate.ts';

export const planSchema = fields({
  waves: listOf(
    fields({
      name: label,
      enemies: listOf(text),
      reinforcements: listOf(text),
      atOnce: whole(1, MAX_ENEMIES),
      vehicles: v.optional(listOf(text, 0), []),
    }),
  ),
  horde: listOf(text),
});

export function readWavePlans(
  assets: Assets<typeof planSchema>,
  fighters: readonly FighterSpec[],
  vehicles: readonly VehicleSpec[],
): WavePlan[] {
  const enemies = fighters.filter(({ enemy }) => enemy !== null);
  return assets.map(({ id, file, data }) => {
    const kindsOf = (what: string, ids: readonly string[]): number[] =>
      ids.map((kind, at) => fighters.indexOf(enemies[indexOfId(`${file}: ${what}.${at}`, kind, enemies)]));
    const waves = data.waves.map((wave, index) => ({
      ...wave,
      enemies: kindsOf(`waves.${index}.enemies`, wave.enemies),
      reinforcements: kindsOf(`waves.${index}.reinforcements`, wave.reinforcements),
      vehicles: wave.vehicles.map((each, at) => indexOfId(`${file}: waves.${index}.vehicles.${at}`, each, vehicles)),
    }));
    return { id, waves, horde: kindsOf('horde', data.horde) };
  });
}

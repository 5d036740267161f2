// An island is an arena with a landing and an exit, and with troops, prizes and things placed on it.
import * as v from 'valibot';
import { DEGREE } from '../../sim/math/trig.ts';
import { add, turn, vec3 } from '../../sim/math/vec3.ts';
import { LEAST_ISLANDS_PER_REGION, WAYS } from '../../sim/modes/expedition/chart.ts';
import { MAX_OFFERS, MAX_TROOPS } from '../../sim/modes/expedition/state.ts';
import type { Content, IslandSpec, Spawn } from '../../sim/specs.ts';
import { mapInSteps, type Work } from '../../sim/work.ts';
import { arenaOf, arenaSchema } from '../arenas.ts';
import { InputError } from '../input-error.ts';
import { type Assets, among, fields, indexOfId, listOf, number, text, triple, upTo, whole } from '../validate.ts';
import { indexOfEnemy, type RegionAssets, ROLES } from './regions.ts';

const MAX_ITEMS = 5;
const MAX_VEHICLES = 1;

const at = triple(-400, 400);
const spot = fields({ at, yaw: v.optional(number(-360, 360), 0) });
const optionalList = <const S extends v.GenericSchema>(max: number, item: S) => v.optional(upTo(max, item), () => []);

const { spawns: _, crumbles: __, ...ground } = arenaSchema.entries;

export const islandSchema = fields({
  ...ground,
  region: text,
  kind: among(['outpost', 'ambush', 'feud', 'heights', 'brink', 'hoard', 'depot', 'lair']),
  landing: spot,
  exit: spot,
  /** Where someone who has fallen may come back, besides the landing. Hunters search these too. */
  refuges: listOf(spot, 0),
  troops: optionalList(
    MAX_TROOPS,
    fields({
      role: among(ROLES),
      beat: listOf(spot),
      ambush: v.optional(fields({ at, radius: number(1, 30) })),
      party: v.optional(whole(1, 4), 1),
    }),
  ),
  prizes: optionalList(MAX_OFFERS - WAYS, fields({ at, kind: among(['reward', 'cache', 'secret']) })),
  items: optionalList(MAX_ITEMS, fields({ at, item: text })),
  vehicles: optionalList(MAX_VEHICLES, fields({ ...spot.entries, vehicle: text })),
});

type Spot = v.InferOutput<typeof spot>;

/** Where the heroes stand, from the landing. None is between the first and its camera. */
const PARTY = [vec3(0, 0, 0), vec3(-1.5, 0, 0.5), vec3(1.7, 0, 0.5), vec3(2.5, 0, 1.6)];

const spawnOf = ({ at, yaw }: Spot): Spawn => ({ position: vec3(...at), yaw: yaw * DEGREE });

const partyAt = (landing: Spot): Spot[] =>
  PARTY.map((offset) => {
    const { x, y, z } = add(vec3(), vec3(...landing.at), turn(vec3(), offset, landing.yaw * DEGREE));
    return { at: [x, y, z], yaw: landing.yaw };
  });

export function* readIslands(
  assets: Assets<typeof islandSchema>,
  regions: RegionAssets,
  content: Content,
): Work<IslandSpec[]> {
  const islands = yield* mapInSteps(assets, ({ id, file, data }): IslandSpec => {
    const region = indexOfId(`${file}: region`, data.region, regions);
    const spawns = [...partyAt(data.landing), ...data.refuges].map((each) => ({ ...each, copies: 1 }));
    return {
      ...arenaOf({ id, file, data: { ...data, spawns, crumbles: [] } }, content),
      palette: `expedition/${data.region}`,
      region,
      kind: data.kind,
      landing: spawnOf(data.landing),
      exit: spawnOf(data.exit),
      troops: data.troops.map(({ role, beat, ambush, party }) => ({
        kind: indexOfEnemy(`${regions[region].file}: cast.${role}`, regions[region].data.cast[role], content),
        beat: beat.map(spawnOf),
        ambush: ambush ? { position: vec3(...ambush.at), radius: ambush.radius } : null,
        party,
      })),
      prizes: data.prizes.map(({ at, kind }) => ({ position: vec3(...at), kind })),
      items: data.items.map(({ at, item }) => ({
        position: vec3(...at),
        item: indexOfId(`${file}: items`, item, content.items),
      })),
      vehicles: data.vehicles.map((each) => ({
        ...spawnOf(each),
        vehicle: indexOfId(`${file}: vehicles`, each.vehicle, content.vehicles),
      })),
    };
  });
  for (const [index, { file }] of regions.entries()) {
    const own = islands.filter(({ region }) => region === index);
    const lairs = own.filter(({ kind }) => kind === 'lair').length;
    if (lairs === 0 || own.length - lairs < LEAST_ISLANDS_PER_REGION)
      throw new InputError(`${file} needs a lair and at least ${LEAST_ISLANDS_PER_REGION} other islands`);
  }
  return islands;
}

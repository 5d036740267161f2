import type { BossWeaponModelName, ItemModelName, TroopModelName } from '../../content/art.ts';
import { type Build, type Content, DAMAGE_TYPES } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';
import { jointedMesh, onBone, packFigure } from '../modelling/pack.ts';
import { ARMOURS } from './armours.ts';
import { bulwark, gateShield, gateSword } from './bosses/bulwark.ts';
import { colossus, pileDriver } from './bosses/colossus.ts';
import { clapper, toller } from './bosses/toller.ts';
import { hedgeWitch, rimeCaller, stoker } from './casters.ts';
import { enlarged } from './enlarge.ts';
import { brute, captain, champion, shieldBearer } from './heavy-troops.ts';
import { ITEMS } from './items.ts';
import { javelineer, levy, reaver, sapper, skirmisher } from './light-troops.ts';
import type { FighterModel, WeaponModel, WeaponSize } from './model.ts';
import { type FighterMeshes, rig, rigWeapon, type WeaponMesh } from './rigging.ts';
import { axle, gun, hull, key, turret } from './tank.ts';
import { AXLES } from './tank-joints.ts';
import { TOKENS, type TokenName } from './tokens.ts';

export { islandMeshes } from '../islands/island-meshes.ts';

const TROOPS: Record<TroopModelName, (build: Build) => FighterModel> = {
  levy,
  skirmisher,
  javelineer,
  sapper,
  reaver,
  shieldBearer,
  brute,
  champion,
  captain,
  hedgeWitch,
  rimeCaller,
  stoker,
  toller1: toller(1),
  toller2: toller(2),
  toller3: toller(3),
  bulwark1: bulwark(1),
  bulwark2: bulwark(2),
  bulwark3: bulwark(3),
  colossus1: colossus(1),
  colossus2: colossus(2),
  colossus3: colossus(3),
};
const BOSS_WEAPONS: Record<BossWeaponModelName, (size: WeaponSize) => WeaponModel> = {
  clapper,
  gateSword,
  gateShield,
  pileDriver,
};

export const troopMeshes = (model: TroopModelName, build: Build, size: number): FighterMeshes =>
  rig(enlarged(TROOPS[model], build, size));

export const bossWeaponMesh = (model: BossWeaponModelName, size: WeaponSize): WeaponMesh =>
  rigWeapon(BOSS_WEAPONS[model](size));

export function armourMesh({ absorbs }: Content['armours'][number]): LodChain {
  const best = DAMAGE_TYPES.reduce((most, type) => (absorbs[type] > absorbs[most] ? type : most));
  return packFigure(onBone(ARMOURS[best](), 0));
}

export const itemMesh = (model: ItemModelName): LodChain => jointedMesh([ITEMS[model]]);

export const tokenMeshes = (): Record<TokenName, LodChain> =>
  Object.fromEntries(Object.entries(TOKENS).map(([name, make]) => [name, jointedMesh([make])])) as Record<
    TokenName,
    LodChain
  >;

/** The body's parts are in the order of its bones. */
export const tankMeshes = () => ({
  body: jointedMesh([hull, turret, key, ...AXLES.backMetres.map(() => axle)]),
  gun: jointedMesh([gun]),
});

import type { ItemModelName, TroopModelName } from '../../content/art.ts';
import { type Build, type Content, DAMAGE_TYPES } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';
import { jointedMesh, onBone, packFigure } from '../modelling/pack.ts';
import { ARMOURS } from './armours.ts';
import { brute, champion, shieldBearer } from './heavy-troops.ts';
import { ITEMS } from './items.ts';
import { javelineer, levy, reaver, sapper, skirmisher } from './light-troops.ts';
import type { FighterModel } from './model.ts';
import { type FighterMeshes, rig } from './rigging.ts';
import { axle, gun, hull, key, turret } from './tank.ts';
import { AXLES } from './tank-joints.ts';
import { TOKENS, type TokenName } from './tokens.ts';

const TROOPS: Record<TroopModelName, (build: Build) => FighterModel> = {
  levy,
  skirmisher,
  javelineer,
  sapper,
  reaver,
  shieldBearer,
  brute,
  champion,
};

export const troopMeshes = (model: TroopModelName, build: Build): FighterMeshes => rig(TROOPS[model](build));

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

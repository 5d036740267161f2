import type { BossWeaponModelName, FighterModelName, TroopModelName, WeaponModelName } from '../../content/art.ts';
import { quat } from '../../sim/math/quat.ts';
import type { Build } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';
import { jointedMesh } from '../modelling/pack.ts';
import { axe } from './axe.ts';
import { dagger } from './dagger.ts';
import { fletch } from './fletch.ts';
import { fuse } from './fuse.ts';
import { hammer } from './hammer.ts';
import type { FighterModel, WeaponModel, WeaponSize } from './model.ts';
import { PROPS, type PropName } from './props.ts';
import { type FighterMeshes, rig, rigWeapon, type WeaponMesh } from './rigging.ts';
import { shield } from './shield.ts';
import { spear } from './spear.ts';
import { sword } from './sword.ts';
import { warden } from './warden.ts';
import { wisp } from './wisp.ts';

type RosterModelName = Exclude<FighterModelName, TroopModelName>;
type StockWeaponModelName = Exclude<WeaponModelName, BossWeaponModelName>;

const FIGHTERS: Record<RosterModelName, (build: Build) => FighterModel> = { warden, fuse, wisp, fletch };
const WEAPONS: Record<StockWeaponModelName, (size: WeaponSize) => WeaponModel> = {
  sword,
  hammer,
  spear,
  axe,
  dagger,
  shield,
  nothing: () => ({ shapes: [], handle: quat() }),
};

export const fighterMeshes = (model: RosterModelName, build: Build): FighterMeshes => rig(FIGHTERS[model](build));

export const weaponMesh = (model: StockWeaponModelName, size: WeaponSize): WeaponMesh =>
  rigWeapon(WEAPONS[model](size));

export const propMeshes = () =>
  Object.fromEntries(Object.entries(PROPS).map(([name, make]) => [name, jointedMesh([make])])) as Readonly<
    Record<PropName, LodChain>
  >;

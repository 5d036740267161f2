import { type FighterModelName, type TroopModelName, WEAPON_MODELS, type WeaponModelName } from '../../content/art.ts';
import { oneOf } from '../../content/input-error.ts';
import { type Quat, quat } from '../../sim/math/quat.ts';
import type { Build, WeaponSpec } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';
import { jointedMesh, onBone, packFigure } from '../modelling/pack.ts';
import { axe } from './axe.ts';
import { dagger } from './dagger.ts';
import { fletch } from './fletch.ts';
import { fuse } from './fuse.ts';
import { hammer } from './hammer.ts';
import type { FighterModel, WeaponModel, WeaponSize } from './model.ts';
import { PROPS, type PropName } from './props.ts';
import { type FighterMeshes, rig } from './rigging.ts';
import { shield } from './shield.ts';
import { spear } from './spear.ts';
import { sword } from './sword.ts';
import { warden } from './warden.ts';
import { wisp } from './wisp.ts';

type RosterModelName = Exclude<FighterModelName, TroopModelName>;

const FIGHTERS: Record<RosterModelName, (build: Build) => FighterModel> = { warden, fuse, wisp, fletch };
const WEAPONS: Record<WeaponModelName, (size: WeaponSize) => WeaponModel> = {
  sword,
  hammer,
  spear,
  axe,
  dagger,
  shield,
  nothing: () => ({ shapes: [], handle: quat() }),
};

export interface WeaponMesh {
  readonly mesh: LodChain;
  readonly handle: Quat;
}

export const fighterMeshes = (model: RosterModelName, build: Build): FighterMeshes => rig(FIGHTERS[model](build));

export function weaponMesh(spec: WeaponSize & Pick<WeaponSpec, 'id' | 'model'>): WeaponMesh {
  const name = oneOf(`assets/weapons/${spec.id}.json: model`, spec.model, WEAPON_MODELS);
  const { shapes, handle } = WEAPONS[name](spec);
  return { mesh: packFigure(onBone(shapes, 0)), handle };
}

export const propMeshes = () =>
  Object.fromEntries(Object.entries(PROPS).map(([name, make]) => [name, jointedMesh([make])])) as Readonly<
    Record<PropName, LodChain>
  >;

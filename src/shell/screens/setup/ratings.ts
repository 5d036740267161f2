// How fighters and weapons compare, worked out from their assets.
import type { Catalogue } from '../../../content/index.ts';
import { mainWeaponsOf } from '../../../content/weapons.ts';
import { length } from '../../../sim/math/vec3.ts';
import { DAMAGE_TYPES, type FighterSpec, type WeaponSpec } from '../../../sim/specs.ts';
import { MAX_RATING, type RatingsItem } from '../../../ui/menu/menu.ts';

type Measures<Spec> = Readonly<Record<string, (spec: Spec) => number>>;

/** The lowest rating, so that even the worst of its kind shows some pips. */
const LEAST = 2;

function ratingsOf<Spec>(id: string, label: string, spec: Spec, all: readonly Spec[], of: Measures<Spec>): RatingsItem {
  const ratings = Object.entries(of).map(([name, measure]) => {
    const [least, most] = [Math.min(...all.map(measure)), Math.max(...all.map(measure))];
    const fraction = most > least ? (measure(spec) - least) / (most - least) : 0.5;
    return { label: name, value: measure(spec) > 0 ? Math.round(LEAST + fraction * (MAX_RATING - LEAST)) : 0 };
  });
  return { kind: 'ratings', id, label, ratings };
}

export const fighterRatings = ({ roster }: Catalogue, fighter: FighterSpec): RatingsItem =>
  ratingsOf('fighter-ratings', 'Fighter ratings', fighter, roster, {
    Speed: ({ sprintSpeed }) => sprintSpeed,
    Jump: ({ jumpSpeed, gravity }) => jumpSpeed ** 2 / gravity,
    Armour: ({ armour }) => DAMAGE_TYPES.reduce((sum, type) => sum + armour[type], 0),
  });

export function weaponRatings({ weapons, moves }: Catalogue, weapon: WeaponSpec): RatingsItem {
  const lightOf = ({ offence }: WeaponSpec) => offence && moves[offence.actions.light];
  return ratingsOf('weapon-ratings', 'Weapon ratings', weapon, mainWeaponsOf(weapons), {
    Reach: ({ offence }) => (offence ? length(offence.edge.b) : 0),
    Tempo: (each) => {
      const light = lightOf(each);
      return light ? 1 / (light.startupTicks + light.activeTicks + light.recoveryTicks) : 0;
    },
    Power: (each) => lightOf(each)?.damage ?? 0,
  });
}

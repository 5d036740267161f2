const [GROUND, TRUNK, LIMB, LOOSE] = [1, 2, 4, 8];

const groupOf = (is: number, meets: number): number => (is << 16) | meets;

/** What collides with what. Bodies heap up and keep their limbs out of their chests; nothing else is worth its cost. */
export const GROUPS = {
  ground: groupOf(GROUND, TRUNK | LIMB | LOOSE),
  trunk: groupOf(TRUNK, GROUND | TRUNK | LIMB),
  limb: groupOf(LIMB, GROUND | TRUNK),
  loose: groupOf(LOOSE, GROUND),
};

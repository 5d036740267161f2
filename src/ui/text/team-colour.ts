import { palettesFor, type Rgb } from '../../content/palettes.ts';
import { lerp } from '../../sim/math/scalar.ts';
import type { World } from '../../sim/state/world.ts';

/** Anything darker is lost on the plates that lettering stands on. */
const MIN_BRIGHTNESS = 0.55;

const hexByte = (fraction: number): string => (256 + Math.round(fraction * 255)).toString(16).slice(1);

function legible(colour: Rgb): string {
  const [red, green, blue] = colour;
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  const white = brightness < MIN_BRIGHTNESS ? (MIN_BRIGHTNESS - brightness) / (1 - brightness) : 0;
  return `#${colour.map((fraction) => hexByte(lerp(fraction, 1, white))).join('')}`;
}

let inks: readonly string[] | undefined;

/** A team's colour for lettering, as CSS. Teams have the same colours in every arena. */
export function teamInk({ arena }: World, team: number): string {
  inks ??= palettesFor(arena.id).figures.teams.map(({ tones: [, , lit] }) => legible(lit));
  return inks[team % inks.length];
}

let names: readonly string[] | undefined;

export function teamName({ arena }: World, team: number): string {
  names ??= palettesFor(arena.id).figures.teams.map(({ name }) => name);
  return names[team % names.length];
}

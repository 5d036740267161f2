import { expect, test } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { teamInk } from '../../src/ui/text/team-colour.ts';

/** Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB. */
// biome-ignore format: a matrix reads best on one line.
const VISIONS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protan: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deutan: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritan: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};
// biome-ignore format: as above.
const OKLAB = [
  [[0.4122214708, 0.5363325363, 0.0514459929], [0.2119034982, 0.6806995451, 0.1073969566], [0.0883024619, 0.2817188376, 0.6299787005]],
  [[0.2104542553, 0.793617785, -0.0040720468], [1.9779984951, -2.428592205, 0.4505937099], [0.0259040371, 0.7827717662, -0.808675766]],
];

const times = (matrix, colour) => matrix.map((row) => row.reduce((sum, each, at) => sum + each * colour[at], 0));
const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);

function seenAs(vision, colour) {
  const seen = times(vision, colour.map(linear)).map((share) => Math.min(1, Math.max(0, share)));
  return times(OKLAB[1], times(OKLAB[0], seen).map(Math.cbrt));
}

/** In Oklab, times 100. About 2 is just noticeable. */
function leastApart(vision, colours) {
  const seen = colours.map((colour) => seenAs(vision, colour));
  const gaps = seen.flatMap((a, at) => seen.slice(0, at).map((b) => Math.hypot(...a.map((each, i) => each - b[i]))));
  return 100 * Math.min(...gaps);
}

const { teams } = palettesFor('ring').figures;
const bodies = teams.map(({ tones }) => [...tones[1]]);
const inks = teams.map((_, team) =>
  teamInk({ arena: { id: 'ring' } }, team)
    .match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16) / 255),
);

test('red and green of one lightness are found to be alike to a deuteranope', () => {
  const pair = [
    [0.8, 0.3, 0.2],
    [0.35, 0.55, 0.2],
  ];
  expect(leastApart(VISIONS.typical, pair)).toBeGreaterThan(20);
  expect(leastApart(VISIONS.deutan, pair)).toBeLessThan(5);
});

test.each(Object.entries(VISIONS))('with %s vision, teams are told apart on bodies and in lettering', (_, vision) => {
  expect.soft(leastApart(vision, bodies.slice(0, 2))).toBeGreaterThan(25);
  expect.soft(leastApart(vision, bodies.slice(0, 4))).toBeGreaterThan(15);
  expect.soft(leastApart(vision, inks.slice(0, 4))).toBeGreaterThan(10);
  expect.soft(leastApart(vision, bodies.slice(0, 8))).toBeGreaterThan(9);
});

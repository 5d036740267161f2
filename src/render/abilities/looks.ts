// How each effect is drawn. Any look suits any kind of effect: without a prop, a projectile is a ball of its skin.
import type { EffectLookName } from '../../content/art.ts';
import type { EffectPalette } from '../../content/palettes.ts';
import type { AbilitySpec, Content, EffectSpec } from '../../sim/specs.ts';
import { type Burst, chips, clouds, drops, glints, ring, sparks, streaks } from '../effects/sprays.ts';
import type { PropName } from '../models/props.ts';
import { passesGuards } from '../traits.ts';
import type { Skin } from './volume-material.ts';

type Colour = keyof EffectPalette;

interface Look {
  readonly colour: Colour;
  readonly skin: Skin;
  readonly prop?: PropName;
  /** In radians a second, end over end. */
  readonly tumble?: number;
  /** As it sets off, as it goes, where a projectile ends, and on a body. No `hit` has the star of a blade's. */
  readonly onset?: Burst;
  readonly wake: Burst;
  readonly end?: Burst;
  readonly hit: Burst;
}

const thud = (colour: Colour): Burst => [
  [colour, { ...ring(0.7, 0.3), detail: 0.35 }],
  ['flash', ring(0.4, 0.22)],
  [colour, clouds(6, 5, 0.16, 0.4)],
];

const prick = (colour: Colour): Burst => [
  [colour, { ...ring(0.42, 0.22), detail: 0.4 }],
  [colour, { ...sparks(6, 11, 0.18, 0.03), stretch: 12, gravity: 0 }],
];

const SCORCH: Burst = [
  ['smoke', clouds(5, 2.5, 0.2, 0.7)],
  ['fire', clouds(7, 4, 0.17, 0.4)],
  ['spark', clouds(4, 3, 0.1, 0.3)],
];

const CLATTER: Burst = [
  ['spark', sparks(5, 4, 1, 0.015)],
  ['dust', clouds(3, 1, 0.1, 0.35)],
];

const CINDERS: Burst = [['spark', { ...sparks(2, 7, 0.3, 0.025), stretch: 3, gravity: -5, scatterMetres: 0.25 }]];
const SLIPSTREAM: Burst = [['own', streaks(2, 0.03, 0.6)]];
const fumes = (radius: number): Burst => [
  ['dust', { ...clouds(1, 0, radius, 0.5), scatterMetres: 0.05, opacity: 0.7 }],
];

const SPLINTERS: Burst = [
  ['light', chips(8, 5, 0.06)],
  ['frost', glints(4, 2, 0.3)],
];
const ICE: Look = {
  colour: 'light',
  skin: 'rays',
  wake: [['own', chips(1, 3, 0.07)]],
  end: SPLINTERS,
  hit: SPLINTERS,
};

const LOOKS: Record<EffectLookName, Look> = {
  rush: { colour: 'heavy', skin: 'wave', wake: SLIPSTREAM, hit: thud('heavy') },
  shockwave: {
    colour: 'light',
    skin: 'wave',
    wake: [
      ['own', streaks(1, 0.04, 0.45)],
      ['flash', { ...ring(0.55, 0.25, 'surface'), detail: 0.1, opacity: 0.6 }],
    ],
    end: [['light', ring(0.9, 0.3)]],
    hit: thud('light'),
  },
  radiance: {
    colour: 'holy',
    skin: 'rays',
    onset: [['holy', { ...glints(14, 6, 0.8), spread: 0.6 }]],
    wake: [['own', glints(1, 1, 0.6)]],
    hit: [
      ['holy', { ...ring(0.7, 0.3), detail: 0.35 }],
      ['holy', { ...sparks(8, 9, 0.1, 0.04), scatterMetres: 0.3 }],
    ],
  },
  flame: { colour: 'fire', skin: 'fire', wake: CINDERS, hit: SCORCH },
  explosion: {
    colour: 'fire',
    skin: 'fire',
    onset: [
      ['smoke', chips(8, 9, 0.04)],
      ['spark', { ...sparks(16, 13, 0.85, 0.03), seconds: 0.6, drag: 3 }],
    ],
    wake: CINDERS,
    hit: SCORCH,
  },
  bomb: {
    colour: 'fire',
    skin: 'fire',
    prop: 'bomb',
    tumble: 9,
    wake: [...fumes(0.09), ['spark', sparks(2, 3, 1, 0.014)]],
    hit: thud('fire'),
  },
  shell: {
    colour: 'fire',
    skin: 'fire',
    prop: 'shell',
    onset: [
      ['dust', clouds(8, 3.5, 0.35, 0.9)],
      ['fire', clouds(5, 4, 0.28, 0.25)],
    ],
    wake: fumes(0.24),
    end: [['smoke', chips(8, 7, 0.08)]],
    hit: thud('fire'),
  },
  knife: { colour: 'gale', skin: 'slashes', prop: 'knife', wake: [], end: CLATTER, hit: prick('gale') },
  cuts: {
    colour: 'gale',
    skin: 'slashes',
    wake: [['own', { ...sparks(1, 7, 1), scatterMetres: 0.9 }]],
    hit: prick('gale'),
  },
  javelin: {
    colour: 'holy',
    skin: 'wave',
    prop: 'javelin',
    wake: [['flash', { ...ring(0.22, 0.22, 'surface'), opacity: 0.5 }]],
    end: [...CLATTER, ['rope', chips(5, 4, 0.04)]],
    hit: prick('holy'),
  },
  pot: {
    colour: 'snare',
    skin: 'bubble',
    prop: 'pot',
    tumble: 7,
    wake: [['own', { ...drops(1, 0.5, 0.045), scatterMetres: 0.05 }]],
    end: [
      ['heavy', chips(9, 5, 0.06)],
      ['snare', drops(12, 5.5, 0.09)],
    ],
    hit: thud('snare'),
  },
  snare: {
    colour: 'snare',
    skin: 'bubble',
    wake: [['own', { ...ring(0.09, 0.9), detail: 0.5, speed: 0.7 }]],
    hit: thud('snare'),
  },
  spring: { colour: 'boost', skin: 'wave', prop: 'spring', wake: [['own', streaks(1, 0.03, 0.5)]], hit: thud('boost') },
  dust: { colour: 'dust', skin: 'cloud', onset: [['dust', clouds(8, 5, 0.3)]], wake: fumes(0.2), hit: thud('dust') },
  firebolt: { colour: 'fire', skin: 'fire', wake: [['fire', clouds(2, 0.5, 0.14, 0.3)], ...CINDERS], hit: SCORCH },
  hex: { colour: 'snare', skin: 'fire', wake: [['own', clouds(2, 0.5, 0.12, 0.3)]], hit: thud('snare') },
  ice: ICE,
  icicle: { ...ICE, prop: 'icicle', wake: [] },
  wind: { colour: 'gale', skin: 'gusts', wake: SLIPSTREAM, hit: thud('gale') },
  lightning: { colour: 'spark', skin: 'bolts', wake: [['flash', sparks(2, 9, 1)]], hit: prick('spark') },
};

export const lookOf = ({ look }: EffectSpec): Look => LOOKS[look as EffectLookName];

/** What cannot be blocked has a colour that nothing else has. */
export const warningColourOf = (content: Content, effect: EffectSpec): Colour =>
  passesGuards(content, effect) ? 'peril' : lookOf(effect).colour;

/** An ability that only moves its caster glows like a dash. */
export function castColourOf(content: Content, { parts }: AbilitySpec): Colour {
  let colour: Colour = 'ghost';
  for (const part of parts) {
    if (part.kind === 'release' && colour !== 'peril') colour = warningColourOf(content, content.effects[part.effect]);
  }
  return colour;
}

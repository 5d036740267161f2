// Surfaces, modifiers and styles: three ways of multiplying the same figures.
import * as v from 'valibot';
import { FORBIDDABLE, type ModifierSpec, type StyleSpec, type SurfaceSpec } from '../sim/specs.ts';
import {
  type Asset,
  type AssetFiles,
  among,
  fields,
  label,
  listOf,
  number,
  readFolder,
  whole,
  yesOrNo,
} from './validate.ts';

const factor = (min: number) => v.optional(number(min, 10), 1);

/** With no gravity or grip at all, a fighter would never come down or stop. */
const tuning = {
  topSpeed: factor(0),
  grip: factor(0.01),
  groundControl: factor(0),
  airControl: factor(0),
  jump: factor(0),
  gravity: factor(0.1),
};

const surfaceSchema = fields({ ...tuning, carry: v.optional(number(0, 4), 0), shed: v.optional(number(0, 4), 0) });

const pushSpeed = v.optional(number(0, 40), 0);

const modifierSchema = fields({
  name: label,
  ticks: whole(1, 3600),
  renews: v.optional(yesOrNo, false),
  ...tuning,
  forbids: v.optional(listOf(among(FORBIDDABLE), 0), []),
  push: v.optional(fields({ forward: pushSpeed, up: pushSpeed }), {}),
});

const speedLimit = v.optional(number(1, 60), 60);

const styleSchema = fields({
  name: label,
  description: label,
  ...tuning,
  paces: v.optional(
    v.pipe(listOf(number(0, 2)), v.length(5, 'must list five fractions, from forward to backward')),
    [1, 1, 1, 1, 1],
  ),
  airStrafing: v.optional(yesOrNo, false),
  startSpeed: speedLimit,
  maxSpeed: speedLimit,
  timeScale: v.optional(number(0.25, 2), 1),
});

const withId = <T>({ id, data }: Asset<T>): T & { id: string } => ({ id, ...data });

export const readSurfaces = (files: AssetFiles): SurfaceSpec[] =>
  readFolder(files, 'surfaces', surfaceSchema).map(withId);

export const readModifiers = (files: AssetFiles): ModifierSpec[] =>
  readFolder(files, 'modifiers', modifierSchema).map(withId);

export const readStyles = (files: AssetFiles): StyleSpec[] => readFolder(files, 'styles', styleSchema).map(withId);

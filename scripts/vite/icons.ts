// Installing needs PNG icons. The favicon is a rounded square and some polygons, which take no browser to draw.
/// <reference path="./pngjs.d.ts" />
import { PNG } from 'pngjs';

type Point = readonly [x: number, y: number];

interface Layer {
  readonly colour: readonly number[];
  /** How far a point lies outside it, which is negative within. */
  distance(x: number, y: number): number;
}

/** A launcher may crop a maskable icon to a circle of 80% of its width, and the helm's wings reach the corners. */
const MASKABLE_SCALE = 0.68;

function attribute(tag: string, name: string): string {
  const value = tag.match(new RegExp(`\\s${name}="([^"]*)"`))?.[1];
  if (value === undefined) throw new Error(`the icon needs a ${name} in ${tag}`);
  return value;
}

const colourOf = (tag: string, name: string): number[] => [...Buffer.from(attribute(tag, name).slice(1), 'hex')];

function polygonDistance(points: readonly Point[], x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  let inside = false;
  for (let at = 0; at < points.length; at++) {
    const from = points[at];
    const to = points[(at + 1) % points.length];
    const [dx, dy, px, py] = [to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]];
    const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy)));
    nearest = Math.min(nearest, (px - along * dx) ** 2 + (py - along * dy) ** 2);
    if (from[1] > y !== to[1] > y && px < (dx * py) / dy) inside = !inside;
  }
  return Math.sqrt(nearest) * (inside ? -1 : 1);
}

function layersOf(svg: string): Layer[] {
  let group: string | null = null;
  return [...svg.matchAll(/<(\/g|\w+)[^>]*>/g)].flatMap(([tag, name]): Layer[] => {
    if (name === 'g' || name === '/g') group = name === 'g' ? tag : null;
    else if (!['svg', 'title', 'rect', 'polygon'].includes(name)) throw new Error(`the icon cannot have a <${name}>`);
    if (name !== 'polygon') return [];
    const points = attribute(tag, 'points')
      .split(' ')
      .map((pair) => pair.split(',').map(Number) as unknown as Point);
    const fill: Layer = { colour: colourOf(tag, 'fill'), distance: (x, y) => polygonDistance(points, x, y) };
    if (!group) return [fill];
    const halfWidth = Number(attribute(group, 'stroke-width')) / 2;
    return [fill, { colour: colourOf(group, 'stroke'), distance: (x, y) => Math.abs(fill.distance(x, y)) - halfWidth }];
  });
}

/** A maskable icon fills its square, and keeps its emblem to the middle. */
export function drawIcon(svg: string, pixels: number, maskable: boolean): Buffer {
  const rect = svg.match(/<rect[^>]*>/)?.[0] ?? '<rect>';
  const [half, radius] = [Number(attribute(rect, 'width')) / 2, Number(attribute(rect, 'rx'))];
  const ground = colourOf(rect, 'fill');
  const layers = layersOf(svg);
  const unitsPerPixel = (2 * half) / pixels / (maskable ? MASKABLE_SCALE : 1);
  const cover = (distance: number): number => Math.max(0, Math.min(1, 0.5 - distance / unitsPerPixel));
  const pastCorner = (offset: number): number => Math.max(0, Math.abs(offset) - half + radius);
  const data = Buffer.alloc(4 * pixels * pixels);
  for (let row = 0; row < pixels; row++) {
    const y = (row + 0.5 - pixels / 2) * unitsPerPixel;
    // No layer can reach a pixel sooner than its distance at the last one that was tried.
    const clearUntil = layers.map(() => Number.NEGATIVE_INFINITY);
    for (let column = 0; column < pixels; column++) {
      const x = (column + 0.5 - pixels / 2) * unitsPerPixel;
      const at = 4 * (row * pixels + column);
      data.set(ground, at);
      data[at + 3] = maskable ? 255 : 255 * cover(Math.hypot(pastCorner(x), pastCorner(y)) - radius);
      for (let index = 0; index < layers.length; index++) {
        if (x < clearUntil[index]) continue;
        const distance = layers[index].distance(half + x, half + y);
        clearUntil[index] = x + distance - unitsPerPixel;
        const share = cover(distance);
        for (let channel = 0; channel < 3; channel++) {
          data[at + channel] += Math.round((layers[index].colour[channel] - data[at + channel]) * share);
        }
      }
    }
  }
  return PNG.sync.write({ width: pixels, height: pixels, data });
}

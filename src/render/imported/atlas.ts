// Puts all of a model's colour textures on one square, so that it is drawn with one.
import { Box2, Vector2 } from 'three';
import type { Picture } from '../../content/models/model-scene.ts';
import { crossOf } from '../../content/models/skinning.ts';
import type { Soup } from './soup.ts';

const ATLAS_PIXELS = 1024;
const LEAST_TILE_PIXELS = 32;
/** Round each tile, so that its neighbour does not bleed into it from afar. */
const MARGIN_PIXELS = 4;
/** Of the picture: a part that is all one spot of a palette still gets a little round it. */
const LEAST_SPAN = 1 / 256;

export interface Tile {
  readonly picture: Picture;
  /** The part of the picture that is used, which may repeat. */
  readonly used: Box2;
  /** How much it matters. */
  worth: number;
  pixels: number;
  readonly corner: Vector2;
}

const _uv = new Vector2();

function tilesOf(soup: Soup, worthOf: (vertex: number) => number): Map<Picture, Tile> {
  const { indices, positions, uvs, surfaces, surfaceOf } = soup;
  const tiles = new Map<Picture, Tile>();
  for (let at = 0; at < indices.length; at += 3) {
    const { picture } = surfaces[surfaceOf[indices[at]]];
    if (!picture) continue;
    const tile = tiles.get(picture) ?? {
      picture,
      used: new Box2(),
      worth: 0,
      pixels: LEAST_TILE_PIXELS,
      corner: new Vector2(),
    };
    tiles.set(picture, tile);
    tile.worth += Math.hypot(...crossOf(positions, indices, at)) * worthOf(indices[at]);
    for (let corner = at; corner < at + 3; corner++) tile.used.expandByPoint(_uv.fromArray(uvs, 2 * indices[corner]));
  }
  for (const { used } of tiles.values())
    if (used.getSize(_uv).x < LEAST_SPAN || _uv.y < LEAST_SPAN) used.expandByScalar(LEAST_SPAN / 2);
  return tiles;
}

/** Doubles the tile with the fewest pixels for its worth, while any can be. Such squares always pack, largest first. */
function arrange(tiles: Tile[]): void {
  let free = ATLAS_PIXELS ** 2 - tiles.length * LEAST_TILE_PIXELS ** 2;
  for (;;) {
    const [neediest] = tiles
      .filter(({ pixels }) => 3 * pixels ** 2 <= free)
      .sort((a, b) => b.worth / b.pixels ** 2 - a.worth / a.pixels ** 2);
    if (!neediest) break;
    free -= 3 * neediest.pixels ** 2;
    neediest.pixels *= 2;
  }
  let filled = 0;
  for (const { pixels, corner } of tiles.sort((a, b) => b.pixels - a.pixels)) {
    // Along a Z-order curve, whose bits take turns to be x's and y's.
    for (let bit = 0; 1 << bit < ATLAS_PIXELS; bit++) {
      corner.x |= ((filled >> (2 * bit)) & 1) << bit;
      corner.y |= ((filled >> (2 * bit + 1)) & 1) << bit;
    }
    filled += pixels ** 2;
  }
}

/** Moves the soup's UVs onto the atlas. `worthOf` a vertex says how closely it is looked at. */
export function layOutAtlas(soup: Soup, worthOf: (vertex: number) => number = () => 1): Tile[] {
  const { uvs, surfaces, surfaceOf } = soup;
  const tiles = tilesOf(soup, worthOf);
  arrange([...tiles.values()]);
  for (let vertex = 0; vertex < surfaceOf.length; vertex++) {
    const { picture } = surfaces[surfaceOf[vertex]];
    const tile = picture && tiles.get(picture);
    if (!tile) continue;
    tile.used.getParameter(_uv.fromArray(uvs, 2 * vertex), _uv).multiplyScalar(tile.pixels - 2 * MARGIN_PIXELS);
    _uv
      .add(tile.corner)
      .addScalar(MARGIN_PIXELS)
      .divideScalar(ATLAS_PIXELS)
      .toArray(uvs, 2 * vertex);
  }
  return [...tiles.values()];
}

export const decode = ({ bytes, mimeType }: Picture): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType }), { colorSpaceConversion: 'none' });

/** RGBA, row by row. The pictures are decoded one at a time, since each may be very large. */
export async function paintAtlas(tiles: readonly Tile[]): Promise<Uint8ClampedArray | null> {
  const context =
    tiles.length > 0 && new OffscreenCanvas(ATLAS_PIXELS, ATLAS_PIXELS).getContext('2d', { willReadFrequently: true });
  if (!context) return null;
  for (const { picture, used, pixels, corner } of tiles) {
    const image = await decode(picture);
    const pattern = context.createPattern(image, 'repeat') as CanvasPattern;
    context.fillStyle = pattern;
    context.imageSmoothingEnabled = !picture.isBlocky;
    context.imageSmoothingQuality = 'high';
    // The margin is the same picture, a little enlarged, and so has nearly the colours of the edge.
    for (const margin of [0, MARGIN_PIXELS]) {
      const [x, y, side] = [corner.x + margin, corner.y + margin, pixels - 2 * margin];
      const [wide, tall] = used
        .getSize(_uv)
        .toArray()
        .map((span) => side / span);
      pattern.setTransform({
        a: wide / image.width,
        d: tall / image.height,
        e: x - used.min.x * wide,
        f: y - used.min.y * tall,
      });
      context.clearRect(x, y, side, side);
      context.fillRect(x, y, side, side);
    }
    image.close();
  }
  return context.getImageData(0, 0, ATLAS_PIXELS, ATLAS_PIXELS).data;
}

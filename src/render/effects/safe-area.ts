// The ring that closes in on a stalled match, as a fence of light, and a shaft over its centre.
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { TURN } from '../../sim/math/trig.ts';
import { addScaled, copy, heading, levelDistance, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { stretch } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';

/** Of a ring too long for so many posts, only the part that is nearest the eye is drawn. */
const MAX_POSTS = 96;
const MIN_POSTS = 12;
const POST_GAP_METRES = 0.7;
const POST_HALF_METRES = { width: 0.11, height: 1.5 };
const RAIL_METRES = [0.1, 1];
/** A post fades as it nears the eye, which would otherwise be blinded as the ring passed. */
const CLEAR_METRES = 1.5;

export const SAFE_AREA_SPRITES = MAX_POSTS * (1 + RAIL_METRES.length) + 1;

const _foot = vec3();
const _next = vec3();
const _from = vec3();
const _to = vec3();

function raised(out: Vec3, foot: Vec3, metres: number): Vec3 {
  copy(out, foot).y += metres;
  return out;
}

export function drawSafeArea(sprites: SpriteBatch, scene: MatchScene, eye: Vec3, colours: EffectPalette): void {
  const { active, centre, radius } = scene.world.safeArea;
  if (!active) return;
  // The ring reaches through every storey, and is drawn on the player's own.
  const self = scene.world.fighters[scene.you];
  const floor = self?.grounded ? self.position.y : centre.y;
  // Doubling keeps each post at its bearing while the ring shrinks.
  const posts = MIN_POSTS * 2 ** Math.max(0, Math.round(Math.log2((TURN * radius) / POST_GAP_METRES / MIN_POSTS)));
  const shown = Math.min(posts, MAX_POSTS);
  const first = Math.round((yawTowards(centre, eye) / TURN) * posts - shown / 2);
  const place = (out: Vec3, post: number): void => {
    addScaled(out, centre, heading(out, (post * TURN) / posts), radius).y = floor;
  };
  for (let post = first; post < first + shown; post++) {
    place(_foot, post);
    place(_next, post + 1);
    const opacity = Math.min(1, levelDistance(_foot, eye) / CLEAR_METRES);
    sprites
      .add('beam', raised(_from, _foot, POST_HALF_METRES.height), POST_HALF_METRES.width, colours.doomed, opacity)
      .facing('streak')
      .halfHeight(POST_HALF_METRES.height);
    for (const metres of RAIL_METRES) {
      stretch(
        sprites,
        'cord',
        raised(_from, _foot, metres),
        raised(_to, _next, metres),
        0.025,
        colours.doomed,
        opacity,
      );
    }
  }
  const metres = levelDistance(centre, eye);
  const halfHeight = 3 + 0.3 * metres;
  const opacity = Math.min(1, (metres / (2 * CLEAR_METRES)) ** 2);
  sprites
    .add('beam', raised(_from, centre, halfHeight), 0.15 + 0.03 * metres, colours.holy, opacity)
    .facing('streak')
    .halfHeight(halfHeight);
}

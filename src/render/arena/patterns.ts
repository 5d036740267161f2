// Stones, planks and arrows are arithmetic in the fragment shader: they cost no triangles, and stay sharp underfoot.

export const PATTERNS = [
  'plain',
  'slabs',
  'bricks',
  'ashlar',
  'mosaic',
  'strata',
  'cracks',
  'drifts',
  'plates',
  'planks',
  'tufts',
  'glints',
  'bubbles',
  'belt',
  'stripes',
  'arrows',
  'rings',
  'ripples',
  'eddy',
  'veil',
  'updraught',
] as const;
export type Pattern = (typeof PATTERNS)[number];

export const is = (pattern: Pattern): string => `IS_${pattern}`;

/** What each `is` stands for in a shader that draws only these patterns. The compiler drops the code of the rest. */
export function patternDefines(drawn: readonly Pattern[]): Record<string, string> {
  const testOf = (pattern: Pattern): string =>
    drawn.length > 1 && drawn.includes(pattern)
      ? `(pattern == ${PATTERNS.indexOf(pattern)})`
      : `${drawn.includes(pattern)}`;
  return Object.fromEntries(PATTERNS.map((pattern) => [is(pattern), testOf(pattern)]));
}

/** `pixel` must be set first, to the metres that one spans: derivatives are undefined inside a branch. */
export const PATTERN_TOOLS = /* glsl */ `
  vec2 pixel;

  float hash(vec2 at) {
    vec3 mixed = fract(at.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
  }

  float blur() { return max(pixel.x, pixel.y); }

  float below(float metres, float edge) { return clamp((edge - metres) / blur() + 0.5, 0.0, 1.0); }

  // A line thinner than a pixel grows fainter instead of flickering.
  float line(float metres, float halfWidth, float span) {
    return clamp((halfWidth - abs(metres)) / span + 0.5, 0.0, min(1.0, 2.0 * halfWidth / span));
  }

  // Detail of this size fades out before it can shimmer.
  float seen(float metres) { return 1.0 - smoothstep(0.25 * metres, metres, blur()); }

  float bands(float metres, float period, float fraction) {
    return mix(fraction, below(abs(fract(metres / period) - 0.5) * period, fraction * period / 2.0), seen(period * 0.6));
  }

  // From -1 to 1, in hills about 6 m apart.
  float swell(vec2 at) { return 0.5 * (sin(at.x + 1.7 * sin(at.y * 0.63)) + sin(at.y * 1.13 + 1.4 * sin(at.x * 0.71 + 2.0))); }

  // Stones in courses: how much of a joint this is, and a number for the stone.
  vec2 bond(vec2 at, vec2 size, float stagger, float joint) {
    vec2 place = at / size;
    place.x += floor(place.y) * stagger;
    vec2 toJoint = (0.5 - abs(fract(place) - 0.5)) * size;
    float inJoint = max(line(toJoint.x, joint, pixel.x), line(toJoint.y, joint, pixel.y));
    return vec2(inJoint, hash(floor(place)) - 0.5) * seen(size.y);
  }

  // Stones with crooked joints: the same two numbers as for those in courses.
  vec2 crazed(vec2 at, float metres, float halfWidth) {
    vec2 zigzag = abs(fract(at.yx / metres * vec2(0.83, 0.71)) - 0.5) + 0.3 * abs(fract(at.yx / metres * 2.3) - 0.5);
    return bond(at + zigzag * metres * 0.62, vec2(1.25, 1.0) * metres, 0.37, halfWidth);
  }

  // One round spot in each square: the distance to it, and a number for it.
  vec2 spots(vec2 at, float metres) {
    vec2 square = floor(at / metres);
    float which = hash(square);
    return vec2(distance(at / metres - square, 0.3 + 0.4 * vec2(which, fract(which * 17.0))) * metres, fract(which * 91.0));
  }
`;

/** How far a pattern darkens its paint towards the shadow tone. Below 0 it lightens it. */
export const PATTERN_SHADE = /* glsl */ `
  float shadeOf(int pattern, vec2 at, vec3 normal, float seconds, float pace) {
    if (${is('plain')}) return 0.0;
    if (${is('slabs')} || (${is('bricks')} && normal.y > 0.6)) {
      vec2 stone = bond(at, vec2(1.5, 1.0), 0.5, 0.02);
      vec2 toPath = abs(fract(at / 12.0) - 0.5) * 12.0;
      float path = max(line(toPath.x, 0.16, pixel.x), line(toPath.y, 0.16, pixel.y));
      float boss = below(toPath.x + toPath.y, 1.1);
      return mix(0.06 + 0.6 * stone.x + 0.2 * stone.y, 0.4, max(path, boss)) - 0.7 * below(toPath.x + toPath.y, 0.6) + 0.07 * swell(at * 0.3);
    }
    if (${is('bricks')}) {
      vec2 stone = bond(at, vec2(1.1, 0.5), 0.5, 0.018);
      return 1.1 * stone.x + 0.3 * stone.y;
    }
    if (${is('ashlar')}) {
      vec2 stone = bond(at, vec2(2.3, normal.y > 0.6 ? 1.6 : 1.0), 0.4, 0.02);
      return 0.9 * stone.x + 0.18 * stone.y + (0.2 + 0.07 * bands(at.x + 0.3 * at.y, 0.22, 0.4)) * step(normal.y, 0.6);
    }
    if (${is('mosaic')}) {
      vec2 inTile = abs(fract(at / 2.0 + 0.5) - 0.5) * 2.0;
      float lozenge = inTile.x + inTile.y;
      float figure = 0.3 * below(lozenge, 1.0) - 0.9 * max(line(lozenge - 1.0, 0.04, blur()), below(lozenge, 0.25));
      return 0.15 + figure * seen(1.0) + 0.3 * bond(at, vec2(0.25), 0.0, 0.01).x;
    }
    if (${is('strata')}) {
      float facet = sin(dot(normal, vec3(9.0, 14.0, 7.0)));
      return 0.16 * facet - 0.1 + 0.22 * bands(at.y + 0.25 * sin(at.x * 0.7), 1.3, 0.3) * step(normal.y, 0.9);
    }
    if (${is('cracks')}) {
      // Baked clay, with tongues of rippled sand blown over it.
      float depth = swell(at * 0.42) + 0.14 * swell(at * 2.1);
      vec2 clay = crazed(at, 1.15, 0.022);
      vec2 pebble = spots(at, 0.9);
      float stones = below(pebble.x, 0.07 * pebble.y) * step(0.7, pebble.y) * seen(0.12);
      float ripples = bands(at.y + 0.5 * at.x + 0.3 * swell(at * 2.0), 0.42, 0.25);
      float sand = 0.14 * ripples - 0.12 + 0.4 * stones;
      return mix(0.2 + 0.55 * clay.x + 0.24 * clay.y + 0.22 * below(-depth * 3.0, -1.0), sand, below(-depth * 3.0, -1.3));
    }
    if (${is('drifts')}) {
      float depth = swell(at * 0.6 + 1.0) + 0.12 * swell(at * 2.7);
      vec2 stone = bond(at, vec2(1.2, 0.8), 0.5, 0.025);
      float swept = below(depth * 2.0, -0.85);
      // Each drift has a sharp crest, and a lee that fades.
      float lee = fract((at.y + 0.6 * at.x + 0.7 * swell(at * 0.9)) / 2.3);
      vec2 flake = spots(at, 0.45);
      float snow = 0.3 * lee * lee * below(lee * 2.3, 2.27) * seen(1.0) - 0.1 - below(flake.x, 0.022) * step(0.7, flake.y) * seen(0.06);
      return mix(snow + 0.25 * below(depth * 2.0, -0.72), 0.5 + 0.5 * stone.x + 0.25 * stone.y, swept);
    }
    if (${is('plates')}) {
      vec2 plate = bond(at, vec2(2.0), 0.0, 0.025);
      vec2 inPlate = abs(fract(at / 2.0) - 0.5) * 2.0;
      float rivet = below(length(vec2(max(inPlate.x, inPlate.y) - 0.86, abs(fract(min(inPlate.x, inPlate.y) / 0.43 + 0.5) - 0.5) * 0.43)), 0.04);
      float inside = below(max(inPlate.x, inPlate.y), 0.72);
      float wear = inside * (plate.y > 0.36 ? 0.9 * bands(at.x, 0.24, 0.5) : 0.12 * bands(at.x + sign(plate.y) * at.y, 0.25, 0.3));
      // A cog is painted round the middle of the arena.
      float metres = length(at);
      float tooth = clamp(3.0 * sin(12.0 * atan(at.y, at.x + 1e-4)), -1.0, 1.0);
      float cog = below(metres, 3.6 + 0.3 * tooth) - below(metres, 2.5) + below(metres, 1.2) - below(metres, 0.6);
      return 0.16 + 0.8 * plate.x + 0.34 * plate.y - 0.55 * rivet * seen(0.1) + wear - 0.6 * cog;
    }
    if (${is('planks')}) {
      vec2 plank = bond(at, vec2(3.1, 0.34), 0.41, 0.014);
      return 0.08 + 0.8 * plank.x + 0.32 * plank.y;
    }
    if (${is('tufts')}) {
      vec2 tuft = spots(at, 0.7);
      return 0.16 * below(swell(at * 0.6) * 2.0, 0.0) + below(tuft.x, 0.06) * seen(0.14) * (tuft.y > 0.8 ? -1.2 : 0.35);
    }
    if (${is('glints')}) {
      // The streaks slide as the eye moves, as a reflection would.
      vec2 seenAt = at - 0.35 * cameraPosition.xz;
      float slant = seenAt.x + 0.6 * seenAt.y;
      return 0.28 + 0.12 * swell(at) - 0.5 * max(bands(slant, 2.3, 0.17), bands(slant + 0.45, 2.3, 0.04)) - 0.45 * crazed(at, 1.7, 0.012).x;
    }
    if (${is('bubbles')}) {
      vec2 bubble = spots(at, 0.95);
      float age = fract(seconds * 0.35 + bubble.y);
      float ooze = swell(at * 2.2 + 0.3 * sin(seconds * 0.6));
      return 0.15 + 0.3 * below(ooze * 0.5, -0.05) - 0.3 * line(ooze * 0.5 - 0.22, 0.02, blur()) - (1.0 - age) * line(bubble.x - 0.27 * age, 0.025, blur());
    }
    float travelled = at.y + seconds * pace;
    if (${is('belt')}) return mix(0.88 + 0.12 * bands(travelled, 0.25, 0.25), 0.0, bands(travelled - 0.7 * abs(at.x), 1.25, 0.2));
    if (${is('stripes')}) return bands(at.x + at.y, 0.9, 0.5);
    if (${is('arrows')}) return 1.0 - 1.1 * bands(travelled - 0.8 * abs(at.x), 1.1, 0.45);
    if (${is('rings')}) return 1.0 - 1.1 * bands(length(at) - seconds * pace, 0.42, 0.5);
    return 0.0;
  }
`;

import { DoubleSide, ShaderMaterial } from 'three';
import type { Rgb } from '../../content/palettes.ts';
import { DIGIT_POINTS, POINTS_PER_DIGIT } from './digits.ts';

/** Each is drawn by arithmetic in a square from -1 to 1. Some take a `detail`. */
export const SPRITE_SHAPES = [
  'blob',
  /** `detail` is how lumpy it is, from 0 to 1. */
  'puff',
  'shard',
  /** `detail` is the number of points. */
  'star',
  /** `detail` is its thickness, as a fraction of the radius. */
  'ring',
  'ward',
  'arrow',
  'reticle',
  /** `detail` is the team, each of which has its own outline. */
  'badge',
  /** `detail` is the fraction that is full. */
  'bar',
  /** `detail` is the numeral. */
  'digit',
  /** A cord with dark edges. `detail` is how many twists it shows. */
  'cord',
  /** Ground that is about to be struck, and the same with teeth. `detail` is the fraction of the wait that is over. */
  'hazard',
  'peril',
  /** `detail` is how far it has spread. */
  'web',
  /** A ring that fills clockwise. `detail` is the fraction that is full. */
  'dial',
  /** A shaft of light that fades upward. */
  'beam',
  'cross',
  'drop',
  /** `detail` is the time, by which it waves. */
  'flag',
  /** An exclamation mark. */
  'alert',
  'percent',
] as const;
export type SpriteShape = (typeof SPRITE_SHAPES)[number];

/** Upright and towards the eye; drawn out along its axis; or lying on a surface whose normal is its axis. */
export const FACINGS = ['eye', 'streak', 'surface'] as const;
export type Facing = (typeof FACINGS)[number];

const is = (shape: SpriteShape): string => `shape == ${SPRITE_SHAPES.indexOf(shape)}`;

const VARYINGS = /* glsl */ `
  varying vec2 vAt;
  varying float vClip;
  flat varying vec4 vColour;
  // With those, how many sectors its shape is folded into.
  flat varying vec3 vShapeDetail;
  // For a star: its radius, and the outward normal of a point's edge.
  flat varying vec3 vStar;
`;

const vertexShader = /* glsl */ `
  attribute vec4 centreShape;
  attribute vec4 axisFacing;
  attribute vec4 colour;
  attribute vec4 sizeShift;
  attribute vec2 rollDetail;
  attribute vec3 clip;
  ${VARYINGS}

  // However near a spark comes to the eye, it never spans more than about 25 degrees.
  const float MAX_SIZE_PER_METRE = 0.22;

  // Its sectors and, if it is a star, its radius and the fraction of that at which its points meet.
  vec3 symmetryOf(int shape, float detail) {
    if (${is('star')}) return vec3(detail, 0.98, 0.06 + 0.042 * detail);
    if (${is('badge')}) {
      int team = int(detail) % 8;
      return team == 2 ? vec3(5.0, 0.7, 0.52) : team == 4 ? vec3(4.0, 0.66, 0.707) : team % 6 == 0 ? vec3(3.0, 0.7, 0.5) : vec3(4.0, 0.0, 0.0);
    }
    return vec3(${is('ward')} ? 6.0 : ${is('peril')} ? 20.0 : ${is('web')} ? 9.0 : 4.0, 0.0, 0.0);
  }

  void main() {
    vec3 toEye = cameraPosition - centreShape.xyz;
    float metres = length(toEye);
    toEye /= metres;
    int facing = int(axisFacing.w);
    bool onSurface = facing == ${FACINGS.indexOf('surface')};

    // Built on the arena's up rather than the view's, so that nothing rolls with a tilted head.
    vec3 normal = onSurface ? axisFacing.xyz : toEye;
    vec3 up = facing == ${FACINGS.indexOf('streak')} ? axisFacing.xyz : vec3(0.0, 1.0, 0.0);
    if (onSurface && abs(normal.y) > 0.5) up = vec3(0.0, 0.0, -1.0);
    vec3 right = normalize(cross(up, normal) + 1e-6);
    if (facing != ${FACINGS.indexOf('streak')}) up = cross(normal, right);

    vec2 size = sizeShift.xy * (onSurface ? 1.0 : min(1.0, MAX_SIZE_PER_METRE * metres / sizeShift.x));
    float c = cos(rollDetail.x);
    float s = sin(rollDetail.x);
    vec2 corner = mat2(c, s, -s, c) * (position.xy * size) + sizeShift.zw;
    vec3 place = centreShape.xyz + right * corner.x + up * corner.y;
    vClip = clip.z - dot(clip.xy, place.xz);
    // Sliding along the line of sight lifts a spark clear of the body that it struck, and moves nothing on screen.
    place = mix(place, cameraPosition, onSurface ? 0.004 : min(size.x, 0.5) / metres);

    vAt = position.xy;
    int shape = int(centreShape.w);
    // The first team's triangle stands on its point.
    if (${is('badge')} && int(rollDetail.y) % 8 == 0) vAt = -vAt;
    vec3 symmetry = symmetryOf(shape, rollDetail.y);
    vec2 edge = symmetry.z * vec2(sin(3.1415927 / symmetry.x), cos(3.1415927 / symmetry.x)) - vec2(0.0, 1.0);
    vStar = vec3(symmetry.y, normalize(vec2(-edge.y, edge.x)));
    vShapeDetail = vec3(centreShape.w, rollDetail.y, symmetry.x);
    vColour = vec4(colour.rgb, colour.a * (onSurface ? 1.0 : smoothstep(0.15, 0.45, metres)));
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec2 digitPoints[${DIGIT_POINTS.length / 2}];
  uniform vec3 ink;
  ${VARYINGS}

  const float TURN = 6.2831853;
  vec2 pixel;

  float inside(float depth) { return clamp(0.5 - depth / max(pixel.x, pixel.y), 0.0, 1.0); }

  float toSegment(vec2 at, vec2 a, vec2 b) {
    vec2 along = b - a;
    return length(at - a - along * clamp(dot(at - a, along) / max(dot(along, along), 1e-6), 0.0, 1.0));
  }

  float toStar(vec2 sector, float radius) { return dot(sector - vec2(0.0, radius), vStar.yz); }

  float toBadge(vec2 sector, float radius, int team) {
    if (team == 1) return radius - 0.5;
    if (team == 3) return sector.y - 0.46;
    if (team == 5) return abs(radius - 0.46) - 0.16;
    if (team == 7) return max(sector.x - 0.2, sector.y - 0.6);
    return toStar(sector, vStar.x);
  }

  float toDigit(vec2 at, int digit) {
    float nearest = 9.0;
    for (int i = digit * ${POINTS_PER_DIGIT} + 1; i < (digit + 1) * ${POINTS_PER_DIGIT}; i++) {
      nearest = min(nearest, toSegment(at, digitPoints[i - 1], digitPoints[i]));
    }
    return nearest;
  }

  vec4 inked(float depth, float border) { return vec4(mix(ink, vColour.rgb, inside(depth)), inside(depth - border)); }

  vec4 whiteHot(float depth, float core) { return vec4(mix(vColour.rgb, vec3(1.0), inside(core)), inside(depth)); }

  vec4 paint(int shape, float detail, vec2 at) {
    float radius = length(at);
    if (${is('blob')}) return vec4(vColour.rgb, 1.0 - smoothstep(0.62, 1.0, radius));
    float bearing = atan(at.x, at.y + 1e-6);
    // The plane, folded into half of one of its sectors about +Y.
    float folded = abs(fract(bearing * vShapeDetail.z / TURN + 0.5) - 0.5) * TURN / vShapeDetail.z;
    vec2 sector = radius * vec2(sin(folded), cos(folded));
    if (${is('puff')}) {
      float crease = detail * 0.24 * (1.0 - abs(cos(2.5 * bearing)));
      return vec4(vColour.rgb * mix(vec3(0.8, 0.74, 0.88), vec3(1.0), inside(length(at - 0.2) - 0.9)), inside(radius - 0.96 + crease));
    }
    if (${is('shard')}) {
      float depth = abs(at.x) + abs(at.y - 0.4) / (at.y > 0.4 ? 0.6 : 1.4);
      return whiteHot(depth - 1.0, depth - 0.4);
    }
    if (${is('star')}) return whiteHot(toStar(sector, vStar.x), toStar(sector, 0.62));
    if (${is('ring')}) return vec4(vColour.rgb, inside(abs(radius - 0.97 + detail / 2.0) - detail / 2.0));
    if (${is('ward')}) {
      float depth = sector.y - 0.84;
      float field = inside(depth + 0.07);
      return vec4(mix(vColour.rgb, vec3(1.0), 0.6 - 0.6 * field), inside(depth) * mix(1.0, 0.15 + radius * radius, field));
    }
    if (${is('arrow')}) {
      float depth = toSegment(vec2(abs(at.x), at.y), vec2(0.0, 0.55), vec2(0.7, -0.4));
      return vec4(mix(vec3(1.0), vColour.rgb, inside(depth - 0.2)), inside(depth - 0.29));
    }
    if (${is('reticle')}) return inked(max(sector.x - (sector.y - 0.5) * 0.6, sector.y - 0.88), 0.08);
    if (${is('badge')}) return inked(toBadge(sector, radius, int(detail) % 8), 0.14);
    if (${is('bar')}) {
      bool full = abs(at.y) < 0.5 && at.x > -0.93 && at.x < mix(-0.93, 0.93, detail);
      return vec4(full ? vColour.rgb : ink, full ? 1.0 : 0.8);
    }
    if (${is('cord')}) {
      float twist = step(0.5, fract(at.y * detail * 0.5 + at.x * 0.3));
      return vec4(mix(vColour.rgb * (1.0 - 0.25 * twist), ink, smoothstep(0.5, 0.7, abs(at.x))), 1.0);
    }
    if (${is('hazard')} || ${is('peril')}) {
      float teeth = ${is('peril')} ? sector.x * 1.1 - 0.14 : 0.0;
      // Seen from afar it is only a few pixels deep, so its rim keeps a width on screen.
      pixel = vec2(dot(abs(at), pixel) / max(radius, 0.01));
      float rim = inside(min(0.9, 1.0 - 3.5 * pixel.x) + min(teeth, 0.0) - radius);
      float front = inside(abs(radius - detail * 0.95) - 0.012);
      float fill = 0.2 + 0.22 * inside(radius - detail * 0.95);
      vec3 colour = mix(vColour.rgb, vec3(1.0), 0.7 * front);
      colour = mix(colour, ink, 0.8 * inside(0.97 - radius));
      return vec4(colour, inside(radius - 0.995) * max(max(rim, front), fill));
    }
    if (${is('web')}) {
      float sag = sector.y + sector.x * (0.9 - 1.6 * sector.x / max(sector.y, 0.01));
      float strand = min(min(sector.x, abs(fract(sag * 4.0) - 0.5) / 4.0), abs(radius - detail + 0.025) - 0.012);
      vec3 colour = mix(vColour.rgb * 0.35, vColour.rgb, inside(strand - 0.01));
      return vec4(colour, inside(radius - detail) * mix(0.4, 1.0, inside(strand - 0.02)));
    }
    if (${is('dial')}) {
      float depth = abs(radius - 0.85) - 0.08;
      bool full = fract(bearing / TURN) < detail;
      return vec4(mix(ink, full ? vColour.rgb : vec3(0.45), inside(depth)), inside(depth - 0.05));
    }
    if (${is('beam')}) {
      float across = 1.0 - abs(at.x);
      return vec4(mix(vColour.rgb, vec3(1.0), across * across), across * (0.5 - 0.5 * at.y) * smoothstep(-1.0, -0.85, at.y));
    }
    if (${is('cross')}) return inked(max(sector.x - 0.24, sector.y - 0.76), 0.14);
    if (${is('drop')}) return inked(toSegment(at, vec2(0.0, -0.35), vec2(0.0, 0.8)) - 0.42 * min(1.0, 0.7 - 0.86 * at.y), 0.14);
    if (${is('flag')}) {
      float wave = 0.12 * (at.x + 0.6) * sin(at.x * 5.0 - detail * 9.0);
      float cloth = max(abs(at.x - 0.1) - 0.7, abs(at.y - 0.3 - wave) - 0.4);
      return inked(min(cloth, toSegment(at, vec2(-0.62, -0.85), vec2(-0.62, 0.8)) - 0.04), 0.09);
    }
    if (${is('alert')}) {
      float stroke = toSegment(at, vec2(0.0, -0.08), vec2(0.0, 0.58)) - 0.17 - 0.12 * at.y;
      return inked(min(stroke, length(at - vec2(0.0, -0.62)) - 0.19), 0.13);
    }
    if (${is('digit')}) return inked(toDigit(at, int(detail)) - 0.16, 0.15);
    float dots = min(length(at - vec2(-0.38, 0.36)), length(at - vec2(0.38, -0.36))) - 0.22;
    return inked(min(dots, toSegment(at, vec2(-0.4, -0.55), vec2(0.4, 0.55)) - 0.13), 0.22);
  }

  void main() {
    pixel = fwidth(vAt);
    vec4 colour = paint(int(vShapeDetail.x), vShapeDetail.y, vAt);
    gl_FragColor = vec4(colour.rgb, colour.a * vColour.a * step(0.0, vClip));
  }
`;

export const spriteMaterial = (ink: Rgb): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { digitPoints: { value: DIGIT_POINTS }, ink: { value: ink } },
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });

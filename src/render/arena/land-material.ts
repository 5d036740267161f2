// The shaders of an arena: for what is solid, and for water and fields, which can be seen through.
import { DoubleSide, type IUniform, ShaderMaterial, type Texture } from 'three';
import { ARENA_PAINTS } from '../../content/paints.ts';
import type { ArenaPalette } from '../../content/palettes.ts';
import { MARK_UNIT } from '../modelling/levels.ts';
import { ATMOSPHERE, atmosphereUniforms } from '../shading/atmosphere.ts';
import { TOON_FRAGMENT, TOON_VERTEX, toonUniforms } from '../shading/toon.ts';
import { is, PATTERN_SHADE, PATTERN_TOOLS, type Pattern, patternDefines } from './patterns.ts';

/** By then what fell has dwindled to nothing. */
export const FALL_SECONDS = 3;

export interface Clock {
  readonly seconds: IUniform<number>;
  /** How many crumbles have happened, and how long ago the last did. */
  readonly crumbled: IUniform<number>;
  readonly fallSeconds: IUniform<number>;
  /** How much of the warning of the next has passed: 0 until it begins. */
  readonly warning: IUniform<number>;
}

/** A `GroundLight`, and its width. */
interface Lighting {
  readonly lightMap: IUniform<Texture>;
  readonly lightMapMetres: IUniform<number>;
}

/** What one shader can draw. Each thing that it cannot makes it smaller, and quicker. */
interface Variant {
  readonly kind: 'solid' | 'clear';
  readonly patterns: readonly Pattern[];
  readonly crumbles: boolean;
}

const painted = (paint: (typeof ARENA_PAINTS)[number]): string => `int(marks.x) == ${ARENA_PAINTS.indexOf(paint)}`;

const VARYINGS = /* glsl */ `
  uniform float seconds;
  varying vec4 vHaze;
  // Metres across the pattern, its pace, and height above the arena's origin.
  varying vec4 vAt;
  // The pattern, how doomed it is, and how long it has been falling.
  #ifdef CRUMBLES
  flat varying vec3 vState;
  #else
  const vec3 vState = vec3(0.0);
  #endif
  // Where it stood as seen from above, whether it is a floor, and how much of its own light it has.
  varying vec4 vPlan;
`;

const vertexShader = /* glsl */ `
  attribute vec4 marks;
  attribute vec3 laid;
  attribute vec3 lump;
  uniform float crumbled;
  uniform float fallSeconds;
  uniform float warning;
  ${VARYINGS}
  ${TOON_VERTEX}
  ${ATMOSPHERE}

  vec3 rolled(vec3 arm, vec3 axis, float angle) {
    return mix(axis * dot(axis, arm), arm, cos(angle)) + cross(axis, arm) * sin(angle);
  }

  void main() {
    pickTones(int(marks.x), marks.z / ${MARK_UNIT}.0);
    vec3 place = position;
    vNormal = normal;
    #ifdef CRUMBLES
    float doom = lump.z == crumbled + 1.0 ? warning : 0.0;
    float fallen = lump.z == crumbled ? fallSeconds : 0.0;
    float luck = fract(sin(dot(lump.xy, vec2(1.29, 7.82))) * 437.58);
    // Only a few centimetres, since people still stand on it.
    place += doom * doom * 0.035 * sin(seconds * vec3(31.0, 43.0, 37.0) + luck * vec3(40.0, 70.0, 90.0));
    if (fallen > 0.0) {
      vec3 pivot = vec3(lump.x, -3.0, lump.y);
      vec3 outward = normalize(vec3(lump.x + 0.01, 0.0, lump.y));
      vec3 axis = normalize(vec3(outward.z, 0.0, -outward.x) + outward * (fract(luck * 7.0) - 0.5) * 2.0);
      float angle = fallen * fallen * (0.06 + 0.2 * fract(luck * 13.0));
      float kept = (1.0 - 0.07 * min(fallen * 4.0, 1.0)) * (1.0 - smoothstep(1.2, ${FALL_SECONDS.toFixed(1)}, fallen));
      place = pivot + rolled(place - pivot, axis, angle) * kept + outward * fallen * 0.8;
      place.y -= fallen * (1.5 + fallen * (4.0 + 5.0 * luck));
      vNormal = rolled(normal, axis, angle);
      doom = max(0.0, 1.0 - fallen * 1.5);
    }
    vState = vec3(marks.w, doom, fallen);
    #endif

    float layer = marks.y;
    vAt = vec4(laid, position.y);
    vHaze = hazeAt(place);
    vPlan = vec4(position.xz, min(layer, 1.0), 0.0);
    if (${painted('glow')}) {
      vPlan.w = 1.0;
      vHaze.a *= vHaze.a * vHaze.a;
    }
    // A bright lining is what tells a cloud from a boulder.
    if (${painted('cloud')}) vPlan.w = (1.0 - abs(dot(normal, normalize(cameraPosition - place)))) * min(1.0, 0.35 + normal.y);

    // Sliding along the line of sight lifts a layer clear of the one below, and moves nothing on screen.
    place = mix(place, cameraPosition, layer * 0.0005);
    // At a glancing angle that is not enough.
    place.y += max(layer - 1.0, 0.0) * 0.0015;
    gl_Position = projectionMatrix * (viewMatrix * vec4(place, 1.0));
  }
`;

const FRAGMENT_HEAD = /* glsl */ `
  ${VARYINGS}
  ${TOON_FRAGMENT}
  ${PATTERN_TOOLS}
`;

const solidShader = /* glsl */ `
  uniform vec3 ember;
  uniform vec3 lamplight;
  uniform float overcast;
  uniform sampler2D lightMap;
  uniform float lightMapMetres;
  ${FRAGMENT_HEAD}
  ${PATTERN_SHADE}

  void main() {
    pixel = fwidth(vAt.xy) + 1e-5;
    vec3 normal = normalize(vNormal);
    float shade = shadeOf(int(vState.x), vAt.xy, normal, seconds, vAt.z);
    // A face that is in shadow already has no darker tone to go to.
    vec3 colour = mix(toon(normal), vShadowTone, shade) * (1.0 - 0.5 * shade * step(dot(normal, towardsSun), 0.0));
    vec2 onMap = vPlan.xy / lightMapMetres;
    vec2 baked = texture2D(lightMap, onMap + 0.5).rg * step(max(abs(onMap.x), abs(onMap.y)), 0.5);
    float passingCloud = 0.0;
    #ifdef OVERCAST
    passingCloud = overcast * smoothstep(0.05, 0.3, swell(vPlan.xy * 0.21 + seconds * vec2(0.05, 0.03) + 3.6));
    #endif
    colour = mix(colour, vShadowTone * 0.85, vPlan.z * max(0.75 * baked.r, passingCloud));
    #ifdef LAMPLIT
    // A pool of light falls off partly in steps, as everything else does.
    float pool = 0.6 * baked.g + 0.2 * (over(0.22, baked.g) + over(0.55, baked.g));
    // It takes away some blue, or amber on moonlit stone would make grey.
    colour += (lamplight - vec3(0.0, 0.0, 0.35 * lamplight.r)) * pool * (0.2 + colour.g) * (1.0 - vState.z / ${FALL_SECONDS.toFixed(1)});
    #endif
    colour = mix(colour, vLitTone, smoothstep(0.3, 0.8, vPlan.w) * 0.8);
    float doom = vState.y;
    if (doom > 0.0) {
      // It beats faster as the time runs out, but stays under three flashes a second.
      float beat = 0.5 - 0.5 * cos(doom * (18.0 + 26.0 * doom));
      colour = mix(colour, ember * ember * (0.3 + 0.55 * colour.g), min(doom * 12.0, 1.0) * (0.34 + 0.2 * doom + 0.16 * beat));
      colour = mix(colour, ember + vec3(0.1, 0.4, 0.2) * doom, crazed(vAt.xy, 2.1, 0.015 + 0.06 * doom).x);
    }
    gl_FragColor = vec4(mix(colour, vHaze.rgb, vHaze.a), 1.0);
  }
`;

/** The pace of a veil or an updraught is the height of its foot, from which it fades upward. */
const clearShader = /* glsl */ `
  ${FRAGMENT_HEAD}

  void main() {
    pixel = fwidth(vAt.xy) + 1e-5;
    int pattern = int(vState.x);
    vec2 at = vAt.xy;
    float rise = vAt.w - vAt.z;
    vec4 colour;
    if (${is('ripples')}) {
      float waves = swell(at * 1.5 + seconds * vec2(0.7, 0.4)) + 0.7 * swell(at.yx * 2.3 - seconds * vec2(0.5, 0.9));
      float crest = line(waves * 0.4 - 0.27, 0.03, blur()) * seen(1.0);
      colour = vec4(mix(mix(vShadowTone, vMidTone, 0.6 + 0.4 * below(-waves * 0.4, 0.1)), vLitTone, crest), 0.76 + 0.2 * crest);
    } else if (${is('eddy')}) {
      float arms = bands(length(at) + seconds * 0.18 + atan(at.y, at.x) * 0.35014, 1.1, 0.28);
      colour = vec4(mix(vMidTone, vLitTone, arms), 0.6 + 0.25 * arms);
    } else if (${is('veil')}) {
      vec2 mote = spots(at + vec2(0.0, seconds * 0.2), 0.5);
      float fade = max(0.0, 1.0 - rise / 2.0);
      colour = vec4(mix(vMidTone, vLitTone, 0.35), fade * (0.4 * fade + 0.9 * below(mote.x, 0.06 * mote.y)) + 0.5 * below(rise, 0.07));
    } else {
      colour = vec4(mix(vMidTone, vLitTone, 0.5), max(0.0, 1.0 - rise / 2.6) * (0.16 + 0.8 * bands(rise - seconds * 2.2, 0.65, 0.22)));
    }
    gl_FragColor = vec4(mix(colour.rgb, vHaze.rgb, vHaze.a), colour.a * max(0.0, 1.0 - vState.z * 2.0));
  }
`;

export function landMaterial(
  { kind, patterns, crumbles }: Variant,
  palette: ArenaPalette,
  uniforms: Clock & Lighting,
): ShaderMaterial {
  const swatches = ARENA_PAINTS.map((paint) => palette.swatches[paint]);
  return new ShaderMaterial({
    name: crumbles ? kind : patterns.join(),
    vertexShader,
    fragmentShader: kind === 'solid' ? solidShader : clearShader,
    defines: {
      SWATCHES: swatches.length,
      ...patternDefines(patterns),
      CRUMBLES: crumbles,
      OVERCAST: palette.overcast > 0,
      LAMPLIT: palette.lamplight.some(Boolean),
    },
    uniforms: {
      ...toonUniforms(swatches, palette),
      ...atmosphereUniforms(palette),
      ...uniforms,
      lamplight: { value: palette.lamplight },
      overcast: { value: palette.overcast },
      ember: { value: palette.swatches.glow.tones[0] },
    },
    ...(kind === 'clear' && { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true }),
  });
}

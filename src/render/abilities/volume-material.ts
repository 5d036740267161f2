import { ShaderMaterial } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';

/** What is painted on a ball or a cone. `outline` only shows where one is about to be. */
export const SKINS = ['fire', 'cloud', 'rays', 'slashes', 'wave', 'bubble', 'gusts', 'bolts', 'outline'] as const;
export type Skin = (typeof SKINS)[number];

const is = (skin: Skin): string => `skin == ${SKINS.indexOf(skin)}`;

const SHARED = /* glsl */ `
  // On the unit ball or cone, whose axis is +Z.
  varying vec3 vLocal;
  varying vec3 vNormal;
  varying vec3 vToEye;
  flat varying vec4 vColourCover;
  flat varying vec4 vSkinWearSecondsHeat;
  flat varying float vCone;
  // A bigger ball has more lumps.
  flat varying float vGrain;

  const float PI = 3.14159265;

  // Round lumps with creases between them, from 0 in a crease to about 1. A cone's stream away from its tip.
  float billow(vec3 at, float cone, float seconds) {
    vec3 p = mix(at * 3.6 + vec3(0.0, 0.0, -2.5 * seconds), at * vec3(13.0, 13.0, 8.0) - vec3(0.0, 0.0, 22.0 * seconds), cone);
    p += 0.55 * sin(p.yzx * 1.3 + 1.7);
    vec3 lumps = abs(sin(p));
    return (lumps.x + lumps.y + lumps.z) * 0.5 - 0.42;
  }
`;

const vertexShader = /* glsl */ `
  attribute vec4 centreRadius;
  attribute vec4 axisHalfAngle;
  attribute vec4 colourCover;
  attribute vec4 skinWearSecondsHeat;
  ${SHARED}

  // The fraction of the grid's rows that makes a cone's side. The rest is its round end.
  const float SIDE = 0.75;

  void main() {
    float halfAngle = axisHalfAngle.w;
    vCone = step(0.001, halfAngle);
    vGrain = mix(sqrt(max(1.0, centreRadius.w)), 1.0, vCone);
    float row = position.y;
    float polar = mix(PI * (1.0 - row), halfAngle * min(1.0, (1.0 - row) / (1.0 - SIDE)), vCone);
    vec2 around = vec2(cos(position.x * 2.0 * PI), sin(position.x * 2.0 * PI));
    vec3 outward = vec3(around * sin(polar), cos(polar));
    vLocal = outward * mix(1.0, min(1.0, row / SIDE), vCone);
    if (vCone > 0.5 && row <= SIDE) outward = vec3(around * cos(polar), -sin(polar));

    int skin = int(skinWearSecondsHeat.x);
    vec3 local = vLocal;
    // Lumps are cut into the shape and never stand out of it, so nothing is drawn beyond what hits.
    if (${is('fire')} || ${is('cloud')}) {
      float dent = max(0.0, 0.85 - billow(vLocal * vGrain, vCone, skinWearSecondsHeat.z));
      local -= outward * dent * mix(0.2, 0.4 * length(vLocal.xy), vCone);
    }

    vec3 axis = axisHalfAngle.xyz;
    vec3 right = normalize(cross(abs(axis.y) > 0.99 ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0), axis));
    mat3 frame = mat3(right, cross(axis, right), axis);
    vec3 place = centreRadius.xyz + frame * local * centreRadius.w;
    vNormal = frame * outward;
    vToEye = cameraPosition - place;
    vColourCover = colourCover;
    vSkinWearSecondsHeat = skinWearSecondsHeat;
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 smoke;
  uniform vec3 ember;
  uniform vec3 spark;
  ${SHARED}

  float over(float edge, float value) {
    return clamp((value - edge) / max(fwidth(value), 1e-4) + 0.5, 0.0, 1.0);
  }

  float scatter(float index) { return fract(sin(index * 12.9898) * 43.758); }

  // How far inside a crescent that sweeps round the great circle about this pole.
  float crescent(vec3 pole, float turns) {
    vec3 right = normalize(cross(pole, vec3(1.0, 0.0, 0.0)));
    float along = fract(atan(dot(vLocal, right), dot(vLocal, cross(pole, right))) / (2.0 * PI) + turns) / 0.6;
    return 0.085 * sin(PI * min(along * along, 1.0)) - abs(dot(vLocal, pole));
  }

  vec4 paint(int skin, vec3 colour, float facing, float wear, float seconds, float heat) {
    vec3 white = mix(colour, vec3(1.0), 0.85 * heat);
    float rim = over(0.74, 1.0 - facing);
    float bearing = atan(vLocal.y, vLocal.x + 1e-6) / (2.0 * PI);
    if (${is('fire')} || ${is('cloud')}) {
      float lump = billow(vLocal * vGrain, vCone, seconds);
      float left = lump + 0.12 - wear * wear * 1.25 - vCone * (0.62 * vLocal.z * vLocal.z + wear * (1.0 - vLocal.z));
      if (${is('cloud')}) return vec4(colour * mix(0.8, 1.0, over(0.5, lump)), over(0.0, left) * 0.8);
      float hot = lump * 0.62 + facing * 0.45 - wear * 0.85 - 0.3 * (1.0 - heat) + vCone * (0.2 - 0.55 * vLocal.z);
      vec3 fire = mix(mix(smoke, ember, over(0.06 - vCone, hot)), colour, over(0.3, hot));
      return vec4(mix(mix(fire, spark, over(0.56, hot)), white, over(0.84, hot)), over(0.0, left));
    }
    if (${is('rays')}) {
      float index = floor(bearing * 22.0);
      float height = (vLocal.z + 0.45 - 1.1 * wear) / (0.55 + 0.75 * scatter(index));
      float depth = (1.0 - wear) * min(1.0 - height, 1.0 + 4.0 * height) * 0.8 - abs(fract(bearing * 22.0) - 0.5) * 2.0;
      float glow = (0.16 * heat + 0.75 * rim) * (1.0 - wear) * (1.0 - wear);
      return vec4(mix(mix(colour * colour, colour, over(0.12, depth)), white, over(0.3, depth)), max(over(0.02, depth) * 0.92, glow));
    }
    if (${is('slashes')}) {
      float depth = max(
        max(crescent(vec3(0.0, 0.196, 0.981), seconds * 4.0), crescent(vec3(0.5, -0.2, 0.843), 0.4 - seconds * 3.4)),
        max(crescent(vec3(-0.55, -0.25, 0.797), 0.7 + seconds * 3.0), crescent(vec3(0.1, 0.7, 0.707), 0.2 - seconds * 4.4))
      ) - 0.085 * wear;
      return vec4(mix(colour, vec3(1.0), over(0.03, depth)), max(over(0.004, depth), 0.22 * rim * (1.0 - wear)));
    }
    if (${is('wave')}) {
      float index = floor(bearing * 12.0);
      float tail = (0.9 + 0.45 * sin(seconds * 22.0 + index * 2.4)) * (1.0 - abs(fract(bearing * 12.0) - 0.5) * 2.0);
      float depth = vLocal.z - 0.4 + tail - 1.9 * wear;
      float edge = 1.0 - over(0.22, depth);
      vec3 wave = mix(mix(colour, vec3(1.0), max(edge * 0.8, over(0.93, vLocal.z))), colour * colour * 0.7, over(0.82, 1.0 - facing));
      return vec4(wave, over(0.0, depth) * max(0.55, 0.95 * max(rim, edge)));
    }
    if (${is('gusts')}) {
      float curl = abs(fract(bearing * 3.0 + vLocal.z * 2.0 - seconds * 4.0) - 0.5);
      float depth = 0.2 * sin(PI * vLocal.z) - curl - 0.2 * wear;
      return vec4(mix(colour * colour, vec3(1.0), over(0.05, depth)), over(0.0, depth) * 0.85);
    }
    if (${is('bolts')}) {
      float lane = bearing * floor(3.0 + 4.0 * vGrain * vGrain);
      float index = floor(lane) + floor(seconds * 3.0) * 7.0;
      float along = vLocal.z * 5.0 * vGrain;
      float kink = mix(scatter(index + floor(along)), scatter(index + floor(along) + 1.0), fract(along));
      float depth = 0.09 * (1.0 - wear) - abs(fract(lane) - 0.15 - 0.7 * kink);
      return vec4(mix(colour, white, over(0.05, depth)), max(over(0.0, depth), 0.3 * rim * (1.0 - wear)));
    }
    if (${is('bubble')}) return vec4(colour, (0.3 * over(0.86, 1.0 - facing) + 0.03) * (1.0 - wear));
    float band = over(0.88, fract(length(vLocal) * 5.0 - seconds * 1.2)) * step(length(vLocal), 0.97);
    float mouth = over(0.965, length(vLocal)) * (1.0 - over(0.9995, length(vLocal) + 0.003));
    return vec4(colour, (0.09 + 0.4 * max(band, max(mouth, over(0.85, 1.0 - facing)))) * (1.0 - wear));
  }

  void main() {
    float metres = length(vToEye);
    float facing = abs(dot(normalize(vNormal), vToEye)) / metres;
    vec4 state = vSkinWearSecondsHeat;
    vec4 colour = paint(int(state.x), vColourCover.rgb, facing, state.y, state.z, state.w);
    // Up close, it shows fully only well below the eye's level, where it hides no opponent.
    float cover = max(vColourCover.a, 0.5 * smoothstep(0.3, 0.55, vToEye.y / metres));
    gl_FragColor = vec4(colour.rgb, colour.a * cover * smoothstep(0.45, 1.1, metres));
  }
`;

export const volumeMaterial = ({ smoke, ember, spark }: EffectPalette): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { smoke: { value: smoke }, ember: { value: ember }, spark: { value: spark } },
    transparent: true,
    depthWrite: false,
  });

import { BackSide, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import type { ArenaPalette } from '../../content/palettes.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { ATMOSPHERE, atmosphereUniforms } from '../shading/atmosphere.ts';
import { towardsSun } from '../shading/toon.ts';

// All that changes slowly across the sky is worked out for each vertex, and only what has an edge for each pixel.
const vertexShader = /* glsl */ `
  uniform float stars;
  varying vec3 vDirection;
  varying vec4 vColourStreak;
  ${ATMOSPHERE}

  void main() {
    vDirection = position;
    float streak = smoothstep(0.03, 0.14, position.y) * (1.0 - smoothstep(0.2, 0.7, position.y)) * (0.55 - 0.42 * stars);
    vColourStreak = vec4(skyAt(position.y), streak);
    // Infinitely far: it ignores where the eye is, and lands just short of the far plane.
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position, 0.0);
    gl_Position.z = gl_Position.w * 0.9999999;
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 towardsSun;
  uniform vec3 sunlight;
  uniform float stars;
  uniform float moonRadians;
  uniform float aurora;
  uniform vec3 streakColour;
  varying vec3 vDirection;
  varying vec4 vColourStreak;

  const vec3 MOON = vec3(0.156, 0.208, -0.966);

  void main() {
    vec3 direction = normalize(vDirection);
    vec3 colour = vColourStreak.rgb;

    float fromSun = distance(direction, towardsSun);
    colour = mix(colour, sunlight, max(0.6 * exp(-fromSun * 4.5), 1.0 - smoothstep(0.055, 0.06, fromSun)));

    float moon = 0.0;
    #ifdef HAS_MOON
    vec3 onMoon = (direction - MOON) / moonRadians;
    float fromMoon = length(onMoon);
    float glare = 0.0;
    if (fromMoon < 1.0) {
      moon = 1.0 - smoothstep(0.985, 1.0, fromMoon);
      // By day it is a faint crescent, and by night it is full and has a halo.
      glare = 0.09 + 0.4 * stars + 0.5 * smoothstep(0.92, 0.95, length(onMoon + vec3(0.33, 0.2, 0.0) * (1.0 + 5.0 * stars * stars)));
      #ifdef HAS_STARS
      glare -= 0.14 * stars * smoothstep(0.5, 0.56, sin(onMoon.x * 5.0 + sin(onMoon.y * 4.0) * 1.5) * sin(onMoon.y * 5.5 + 1.0));
      #endif
    }
    #ifdef HAS_STARS
    colour = mix(colour, sunlight, max(moon * glare, stars * 0.6 * exp(-fromMoon * 0.8)));
    #else
    colour = mix(colour, sunlight, moon * glare);
    #endif
    #endif

    #ifdef HAS_AURORA
    if (direction.y > 0.06) {
      float hem = 0.2 + 0.07 * sin(direction.x * 5.0 + 1.0) + 0.05 * sin(direction.z * 7.0 + direction.x * 3.0);
      float folds = 0.8 + 0.2 * sin(dot(normalize(direction.xz), vec2(61.0, 47.0)) + 3.0 * sin(direction.x * 19.0));
      float above = direction.y - hem;
      vec3 glow = mix(vec3(0.35, 1.0, 0.75), vec3(0.7, 0.45, 1.0), smoothstep(0.03, 0.25, above));
      colour = mix(colour, glow, aurora * smoothstep(-0.012, 0.012, above) * (1.0 - smoothstep(0.0, 0.36 * folds, above)));
    }
    #endif

    #ifdef HAS_STARS
    if (direction.y > 0.03) {
      vec3 cell = floor(direction * 46.0);
      vec3 luck = fract(sin(vec3(dot(cell, vec3(12.9, 78.2, 37.7)), dot(cell, vec3(39.3, 11.1, 83.1)), dot(cell, vec3(73.1, 52.2, 9.1)))) * 437.58);
      float star = 1.0 - smoothstep(0.0008, 0.0018 + 0.0016 * luck.x, distance(direction, normalize(cell + 0.3 + 0.4 * luck)));
      colour = mix(colour, sunlight, stars * star * step(0.72, luck.y) * (1.0 - moon) * smoothstep(0.03, 0.3, direction.y));
    }
    #endif

    // High streaks of cloud: crossed waves on a plane overhead.
    if (vColourStreak.a > 0.0) {
      vec2 at = direction.xz / (abs(direction.y) + 0.14);
      float waves = sin(at.y * 6.1 + sin(at.x * 1.1) * 1.2) + sin(at.x * 1.3 + at.y * 1.7 + 2.0) + 0.35 * sin(at.x * 2.9 - at.y * 15.0);
      colour = mix(colour, streakColour, smoothstep(0.9, 1.9, waves) * vColourStreak.a);
    }
    gl_FragColor = vec4(colour, 1.0);
  }
`;

/** Its rings are closest at the horizon, where the colours change fastest. */
function createDome(): SphereGeometry {
  const dome = new SphereGeometry(1, 14, 36);
  const { position } = dome.attributes;
  for (let vertex = 0; vertex < position.count; vertex++) {
    const even = Math.asin(position.getY(vertex)) / (Math.PI / 2);
    const pitch = (Math.PI / 2) * (0.25 * even + 0.75 * even ** 3);
    const yaw = Math.atan2(position.getX(vertex), position.getZ(vertex));
    position.setXYZ(vertex, Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
  }
  // Turned so that no vertex lies in the plane of a level eye, where software renderers misjudge depth.
  return dome.rotateY(0.1).rotateX(0.004);
}

export function createSky(palette: ArenaPalette): Mesh<SphereGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    defines: { HAS_MOON: palette.moon > 0, HAS_AURORA: palette.aurora > 0, HAS_STARS: palette.stars > 0 },
    uniforms: {
      ...atmosphereUniforms(palette),
      towardsSun: { value: towardsSun(palette) },
      moonRadians: { value: palette.moon * DEGREE },
      aurora: { value: palette.aurora },
      stars: { value: palette.stars },
      streakColour: { value: palette.sky.horizon.map((channel) => lerp(channel, 1, 0.6)) },
      sunlight: { value: palette.sky.sun },
    },
    side: BackSide,
    depthWrite: false,
  });
  const sky = new Mesh(createDome(), material);
  sky.frustumCulled = false;
  // After everything solid, so that only the pixels left over pay for it.
  sky.renderOrder = 2;
  return sky;
}

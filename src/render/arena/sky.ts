import { BackSide, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import type { ArenaPalette } from '../../content/palettes.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { ATMOSPHERE, atmosphereUniforms } from '../shading/atmosphere.ts';
import { towardsSun } from '../shading/toon.ts';

const vertexShader = /* glsl */ `
  varying vec3 vDirection;

  void main() {
    vDirection = position;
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
  varying vec3 vDirection;
  ${ATMOSPHERE}

  const vec3 MOON = vec3(0.156, 0.208, -0.966);

  void main() {
    vec3 direction = normalize(vDirection);
    vec3 colour = skyAt(direction.y);

    float fromSun = distance(direction, towardsSun);
    colour = mix(colour, sunlight, max(0.6 * exp(-fromSun * 4.5), 1.0 - smoothstep(0.055, 0.06, fromSun)));

    float moon = 0.0;
    if (moonRadians > 0.0) {
      vec3 onMoon = (direction - MOON) / moonRadians;
      moon = 1.0 - smoothstep(0.985, 1.0, length(onMoon));
      // By day it is a faint crescent, and by night it is full and has a halo.
      float lit = smoothstep(0.92, 0.95, length(onMoon + vec3(0.33, 0.2, 0.0) * (1.0 + 5.0 * stars * stars)));
      float seas = smoothstep(0.5, 0.56, sin(onMoon.x * 5.0 + sin(onMoon.y * 4.0) * 1.5) * sin(onMoon.y * 5.5 + 1.0));
      colour = mix(colour, sunlight, max(moon * (0.09 + 0.4 * stars + 0.5 * lit - 0.14 * seas * stars), stars * 0.6 * exp(-length(onMoon) * 0.8)));
    }

    if (aurora > 0.0) {
      float hem = 0.2 + 0.07 * sin(direction.x * 5.0 + 1.0) + 0.05 * sin(direction.z * 7.0 + direction.x * 3.0);
      float folds = 0.8 + 0.2 * sin(dot(normalize(direction.xz), vec2(61.0, 47.0)) + 3.0 * sin(direction.x * 19.0));
      float above = direction.y - hem;
      vec3 glow = mix(vec3(0.35, 1.0, 0.75), vec3(0.7, 0.45, 1.0), smoothstep(0.03, 0.25, above));
      colour = mix(colour, glow, aurora * smoothstep(-0.012, 0.012, above) * (1.0 - smoothstep(0.0, 0.36 * folds, above)));
    }

    if (stars > 0.0) {
      vec3 cell = floor(direction * 46.0);
      vec3 luck = fract(sin(vec3(dot(cell, vec3(12.9, 78.2, 37.7)), dot(cell, vec3(39.3, 11.1, 83.1)), dot(cell, vec3(73.1, 52.2, 9.1)))) * 437.58);
      float star = 1.0 - smoothstep(0.0008, 0.0018 + 0.0016 * luck.x, distance(direction, normalize(cell + 0.3 + 0.4 * luck)));
      colour = mix(colour, sunlight, stars * star * step(0.72, luck.y) * (1.0 - moon) * smoothstep(0.03, 0.3, direction.y));
    }

    // High streaks of cloud: crossed waves on a plane overhead.
    vec2 at = direction.xz / (abs(direction.y) + 0.14);
    float waves = sin(at.y * 6.1 + sin(at.x * 1.1) * 1.2) + sin(at.x * 1.3 + at.y * 1.7 + 2.0) + 0.35 * sin(at.x * 2.9 - at.y * 15.0);
    float streak = smoothstep(0.9, 1.9, waves) * smoothstep(0.03, 0.14, direction.y) * (1.0 - smoothstep(0.2, 0.7, direction.y));
    gl_FragColor = vec4(mix(colour, mix(skyStops[2], vec3(1.0), 0.6), streak * (0.55 - 0.42 * stars)), 1.0);
  }
`;

export function createSky(palette: ArenaPalette): Mesh<SphereGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: {
      ...atmosphereUniforms(palette),
      towardsSun: { value: towardsSun(palette) },
      moonRadians: { value: palette.moon * DEGREE },
      aurora: { value: palette.aurora },
      stars: { value: palette.stars },
      sunlight: { value: palette.sky.sun },
    },
    side: BackSide,
    depthWrite: false,
  });
  // Turned so that no vertex lies in the plane of a level eye, where software renderers misjudge depth.
  const sky = new Mesh(new SphereGeometry(1, 12, 8).rotateX(0.3).rotateZ(0.2), material);
  sky.frustumCulled = false;
  // After everything solid, so that only the pixels left over pay for it.
  sky.renderOrder = 2;
  return sky;
}

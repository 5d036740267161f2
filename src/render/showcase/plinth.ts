import { type BufferGeometry, CylinderGeometry, Mesh, ShaderMaterial } from 'three';
import type { Rgb } from '../../content/palettes.ts';

const RADIUS_METRES = 0.8;
const HEIGHT_METRES = 0.16;
const SIDES = 16;

const vertexShader = /* glsl */ `
  varying vec3 vPlace;
  varying vec3 vNormal;
  void main() {
    vPlace = position / ${RADIUS_METRES};
    vNormal = normal;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 team;
  varying vec3 vPlace;
  varying vec3 vNormal;
  float past(float edge, float value) {
    return clamp((value - edge) / fwidth(value) + 0.5, 0.0, 1.0);
  }
  void main() {
    const vec3 GOLD = vec3(1.0, 0.78, 0.24);
    float radius = length(vPlace.xz);
    vec3 top = vec3(0.42, 0.36, 0.64) * (0.55 + 0.45 * smoothstep(0.3, 0.62, radius));
    top = mix(mix(top, team, past(0.74, radius)), GOLD, past(0.88, radius));
    vec3 side = mix(vec3(0.18, 0.14, 0.33), GOLD * vec3(0.8, 0.62, 0.5), past(-0.05, vPlace.y));
    gl_FragColor = vec4(vNormal.y > 0.9 ? top : side * (1.0 + 0.2 * vNormal.x), 1.0);
  }
`;

/** Only one plinth stands at a time. All use this one material, so that its shader is compiled only once. */
const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms: { team: { value: null } } });

/** Its top is at its origin, and has the shadow of whoever stands there painted on. */
export function createPlinth(team: Rgb): Mesh<BufferGeometry, ShaderMaterial> {
  const drum = new CylinderGeometry(RADIUS_METRES, RADIUS_METRES * 1.08, HEIGHT_METRES, SIDES);
  material.uniforms.team.value = team;
  return new Mesh(drum.translate(0, -HEIGHT_METRES / 2, 0), material);
}

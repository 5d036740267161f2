// Shaders here work in display colours from palette to screen, so what a palette says is what is seen.
import type { IUniform } from 'three';
import type { ArenaPalette, Swatch } from '../../content/palettes.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { heading, type Vec3, vec3 } from '../../sim/math/vec3.ts';

export const towardsSun = ({ sun }: ArenaPalette): Vec3 => heading(vec3(), sun.yaw * DEGREE, sun.pitch * DEGREE);

export const toonUniforms = (swatches: readonly Swatch[], arena: ArenaPalette): Record<string, IUniform> => ({
  swatches: {
    value: new Float32Array(swatches.flatMap(({ tones, shine }) => tones.flatMap((rgb) => [...rgb, shine]))),
  },
  towardsSun: { value: towardsSun(arena) },
});

const VARYINGS = /* glsl */ `
  varying vec3 vNormal;
  varying vec3 vShadowTone;
  varying vec3 vMidTone;
  varying vec3 vLitTone;
`;

/** Needs SWATCHES to be defined. `pickTones` returns the swatch's shine. */
export const TOON_VERTEX = /* glsl */ `
  uniform vec4 swatches[SWATCHES * 3];
  ${VARYINGS}

  float pickTones(int swatch, float shade) {
    vec4 shadow = swatches[swatch * 3];
    vShadowTone = shadow.rgb * (1.0 - 0.3 * shade);
    vMidTone = mix(swatches[swatch * 3 + 1].rgb, shadow.rgb, shade);
    vLitTone = mix(swatches[swatch * 3 + 2].rgb, shadow.rgb, shade);
    return shadow.a;
  }
`;

export const TOON_FRAGMENT = /* glsl */ `
  uniform vec3 towardsSun;
  ${VARYINGS}

  // A step that is one pixel soft.
  float over(float edge, float value) {
    return clamp((value - edge) / max(fwidth(value), 1e-4) + 0.5, 0.0, 1.0);
  }

  vec3 toon(vec3 normal) {
    float light = dot(normal, towardsSun);
    // A weak light from the far sky keeps form readable on the side away from the sun.
    float fill = dot(normal, normalize(vec3(towardsSun.z - towardsSun.x, 0.8, -towardsSun.x - towardsSun.z)));
    vec3 shadow = mix(vShadowTone, vMidTone, 0.1 + 0.1 * normal.y + 0.42 * over(0.45, fill));
    return mix(mix(shadow, vMidTone, over(-0.08, light)), vLitTone, over(0.52, light));
  }
`;

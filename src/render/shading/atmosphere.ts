import type { IUniform } from 'three';
import type { ArenaPalette } from '../../content/palettes.ts';

export const atmosphereUniforms = ({ sky, fogMetres, cloudHeight }: ArenaPalette): Record<string, IUniform> => ({
  skyStops: { value: [sky.abyss, sky.low, sky.horizon, sky.blush, sky.high, sky.zenith].flat() },
  fogMetres: { value: fogMetres },
  cloudHeight: { value: cloudHeight },
});

/** Haze takes the colour of the sky behind it, so that distant things melt into the horizon with no seam. */
export const ATMOSPHERE = /* glsl */ `
  uniform vec3 skyStops[6];
  uniform float fogMetres;
  uniform float cloudHeight;

  vec3 skyAt(float rise) {
    vec3 colour = mix(skyStops[0], skyStops[1], smoothstep(-0.75, -0.1, rise));
    colour = mix(colour, skyStops[2], smoothstep(-0.2, 0.0, rise));
    colour = mix(colour, skyStops[3], smoothstep(0.0, 0.16, rise));
    colour = mix(colour, skyStops[4], smoothstep(0.05, 0.4, rise));
    return mix(colour, skyStops[5], smoothstep(0.25, 0.95, rise));
  }

  // The haze's colour, and how much it hides.
  vec4 hazeAt(vec3 place) {
    float metres = distance(place, cameraPosition);
    float clear = exp(-max(metres - 12.0, 0.0) / fogMetres);
    // It thickens towards the base of the clouds, which would look like boulders if they had a lower edge.
    clear *= smoothstep(0.0, 5.0 + metres * 0.055, place.y - cloudHeight);
    return vec4(skyAt((place.y - cameraPosition.y) / metres), 1.0 - clear);
  }
`;

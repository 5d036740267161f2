import { CustomBlending, type DataTexture, type IUniform, OneFactor, ShaderMaterial, ZeroFactor } from 'three';
import { FIGURE_PAINTS, type Palettes } from '../../content/palettes.ts';
import { TOON_FRAGMENT, TOON_VERTEX, toonUniforms } from '../shading/toon.ts';
import { PATCH_VERTICES, STORE_WIDTH, UNIT } from './model-store.ts';

/** A figure's record in the table is its finish, and then the three rows of each bone's matrix. */
export const FINISH_TEXELS = 3;
export const BONE_TEXELS = 3;
export const TABLE_WIDTH = 256;

const VARYINGS = /* glsl */ `
  varying vec3 vToEye;
  flat varying vec4 vTint;
  flat varying vec4 vGlow;
  flat varying vec3 vShineHullOpacity;
`;

const vertexShader = /* glsl */ `
  uniform highp sampler2D table;
  uniform highp isampler2D store;
  attribute vec2 patchRecord;
  ${VARYINGS}
  ${TOON_VERTEX}

  vec4 read(int offset) {
    int at = int(patchRecord.y) + offset;
    return texelFetch(table, ivec2(at % ${TABLE_WIDTH}, at / ${TABLE_WIDTH}), 0);
  }

  void main() {
    // The geometry's own position only numbers the vertices of a patch.
    int vertex = int(patchRecord.x) * ${PATCH_VERTICES} + int(position.x);
    ivec4 words = texelFetch(store, ivec2(vertex % ${STORE_WIDTH}, vertex / ${STORE_WIDTH}), 0);
    vec4 pointShade = vec4((words << 16) >> 16) / ${UNIT}.0;
    vec3 outward = vec3(words.xyz >> 16) / ${UNIT}.0;
    ivec3 swatchBoneHull = (ivec3(words.w) >> ivec3(16, 23, 30)) & 127;
    float hull = float(swatchBoneHull.z);

    vec4 teamOpacity = read(0);
    vTint = read(1);
    vGlow = read(2);
    int bone = ${FINISH_TEXELS} + swatchBoneHull.y * ${BONE_TEXELS};
    mat3x4 rows = mat3x4(read(bone), read(bone + 1), read(bone + 2));
    vec3 place = vec4(pointShade.xyz, 1.0) * rows;
    vNormal = normalize(vec4(outward, 0.0) * rows);
    vToEye = cameraPosition - place;

    int swatch = swatchBoneHull.x;
    if (swatch == TEAM_SWATCH) swatch += int(teamOpacity.x) % (SWATCHES - TEAM_SWATCH);
    vShineHullOpacity = vec3(pickTones(swatch, pointShade.w), hull, teamOpacity.y);

    // The outline keeps about the same width on screen, until it would swallow a distant figure.
    float outlineMetres = clamp(length(vToEye) * 0.0026, 0.0014, 0.028) * (1.0 + vGlow.a * 1.2) + vGlow.a * 0.003;
    place += vNormal * length(outward) * outlineMetres * hull;
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 ink;
  uniform vec3 rimLight;
  ${VARYINGS}
  ${TOON_FRAGMENT}

  void main() {
    float shine = vShineHullOpacity.x;
    vec3 normal = normalize(vNormal);
    float metres = length(vToEye);
    vec3 toEye = vToEye / metres;

    vec3 colour = toon(normal);
    // A player mostly sees their own back, wherever the sun is, so the shaded side has a light over the eye's shoulder.
    vec3 towardsFill = normalize(toEye + vec3(-0.8 * toEye.z, 0.8, 0.8 * toEye.x));
    colour = max(colour, mix(vShadowTone, vMidTone, 0.75 * over(0.66, dot(normal, towardsFill))));
    // Metal mirrors a band of sky, which slides over a flat blade as it turns.
    vec3 mirrored = reflect(-toEye, normal);
    colour = mix(colour, vLitTone, 0.45 * shine * over(0.55, sin(mirrored.y * 7.0 + (mirrored.x + mirrored.z) * 2.5)));
    float rim = over(0.72, 1.0 - dot(normal, toEye)) * smoothstep(-0.3, 0.5, normal.y);
    colour = mix(colour, mix(vLitTone, rimLight, 0.3 * shine), rim * 0.5);
    colour = mix(colour, vec3(1.0), over(0.975, dot(normal, normalize(toEye + towardsSun))) * shine * 0.6);
    colour = mix(colour, vTint.rgb * (0.72 + 0.4 * colour.g), vTint.a);
    colour = mix(colour, vGlow.rgb + colour.g * colour.g * vec3(0.5, 0.48, 0.3), smoothstep(0.2, 0.9, vGlow.a) * shine * 0.92);

    vec3 outline = mix(mix(ink, vShadowTone, 0.15), vGlow.rgb, min(vGlow.a * 2.5, 1.0));
    // Whatever comes right up to the eye dissolves, rather than showing its insides.
    float opacity = vShineHullOpacity.z * smoothstep(0.06, 0.14, metres);
    gl_FragColor = vec4(mix(colour, outline, vShineHullOpacity.y), opacity);
  }
`;

export function figureMaterial({ figures, arena }: Palettes, table: DataTexture, store: IUniform): ShaderMaterial {
  const swatches = [
    ...FIGURE_PAINTS.map((paint) => figures.swatches[paint]),
    ...figures.teams.map(({ tones }) => ({ tones, shine: 0 })),
  ];
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    defines: { SWATCHES: swatches.length, TEAM_SWATCH: FIGURE_PAINTS.length },
    uniforms: {
      ...toonUniforms(swatches, arena),
      table: { value: table },
      store,
      ink: { value: figures.ink },
      rimLight: { value: arena.sky.horizon },
    },
    // Coverage lets ghosts share a draw call with solid figures, unsorted. Their alpha must not reach the canvas.
    alphaToCoverage: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: ZeroFactor,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
  });
}

import {
  CustomBlending,
  type DataTexture,
  type IUniform,
  OneFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
  ZeroFactor,
} from 'three';
import { FIGURE_PAINTS } from '../../content/paints.ts';
import type { ArenaPalette, Palettes } from '../../content/palettes.ts';
import { MARK_UNIT } from '../modelling/levels.ts';
import { TOON_FRAGMENT, TOON_VERTEX, toonUniforms, towardsSun } from '../shading/toon.ts';
import { BONE_TEXELS, MAX_GLOW, TABLE_WIDTH } from './figure-table.ts';

/** Whatever comes this near the eye dissolves, rather than showing its insides. */
export const DISSOLVE_METRES = 0.14;

const VARYINGS = /* glsl */ `
  varying vec3 vToEye;
  flat varying vec4 vTint;
  flat varying vec4 vGlow;
  flat varying vec3 vShineHullOpacity;
`;

/** What differs between the game's own models and a pack's. */
interface Surface {
  /** Defines `follow`, which gives a vertex's matrix. */
  readonly vertex: string;
  /** Defines `facing`, the normal of the side that is seen, and `paint`, which colours a tone. */
  readonly fragment: string;
  readonly uniforms?: Readonly<Record<string, IUniform>>;
  readonly settings?: ShaderMaterialParameters;
}

const PLAIN: Surface = {
  vertex: 'mat3x4 follow() { return rowsOf(marks.y); }',
  fragment: 'vec3 facing() { return vNormal; } vec3 paint(vec3 tone) { return tone; }',
};

const vertexShader = ({ vertex }: Surface): string => /* glsl */ `
  uniform highp sampler2D table;
  attribute vec4 marks;
  attribute float record;
  ${VARYINGS}
  ${TOON_VERTEX}

  vec4 read(int offset) {
    int at = int(record) + offset;
    return texelFetch(table, ivec2(at % ${TABLE_WIDTH}, at / ${TABLE_WIDTH}), 0);
  }

  mat3x4 rowsOf(float bone) {
    int first = 1 + int(bone) * ${BONE_TEXELS};
    return mat3x4(read(first), read(first + 1), read(first + 2));
  }

  vec3 bytesOf(float three) { return vec3((ivec3(three) >> ivec3(0, 8, 16)) & 255) / 255.0; }

  int teamSwatch() { return TEAM_SWATCH + int(read(0).w) % (SWATCHES - TEAM_SWATCH); }

  ${vertex}

  void main() {
    mat3x4 rows = follow();
    vec3 place = vec4(position, 1.0) * rows;
    vNormal = normalize(vec4(normal, 0.0) * rows);
    vToEye = cameraPosition - place;

    vec4 finish = read(0);
    vec3 tintGlowOpacity = bytesOf(finish.z);
    vTint = vec4(bytesOf(finish.x), tintGlowOpacity.x);
    vGlow = vec4(bytesOf(finish.y), tintGlowOpacity.y * ${MAX_GLOW}.0);
    int swatch = int(marks.x);
    if (swatch == TEAM_SWATCH) swatch = teamSwatch();
    vec2 shadeSwell = marks.zw / ${MARK_UNIT}.0;
    vShineHullOpacity = vec3(pickTones(swatch, shadeSwell.x), sign(shadeSwell.y), tintGlowOpacity.z);

    // The outline keeps about the same width on screen, until it would swallow a distant figure.
    float outlineMetres = clamp(length(vToEye) * 0.0026, 0.0014, 0.028) * (1.0 + vGlow.a * 1.2) + vGlow.a * 0.003;
    place += vNormal * outlineMetres * shadeSwell.y;
    gl_Position = projectionMatrix * (viewMatrix * vec4(place, 1.0));
  }
`;

const fragmentShader = ({ fragment }: Surface): string => /* glsl */ `
  uniform vec3 ink;
  uniform vec3 rimLight;
  ${VARYINGS}
  ${TOON_FRAGMENT}
  ${fragment}

  void main() {
    float shine = vShineHullOpacity.x;
    vec3 normal = normalize(facing());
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
    colour = paint(colour);
    colour = mix(colour, vec3(1.0), over(0.975, dot(normal, normalize(toEye + towardsSun))) * shine * 0.6);
    colour = mix(colour, vTint.rgb * (0.72 + 0.4 * colour.g), vTint.a);
    colour = mix(colour, vGlow.rgb + colour.g * colour.g * vec3(0.5, 0.48, 0.3), smoothstep(0.2, 0.9, vGlow.a) * shine * 0.92);

    vec3 outline = mix(mix(ink, vShadowTone, 0.15), vGlow.rgb, min(vGlow.a * 2.5, 1.0));
    gl_FragColor = vec4(mix(colour, outline, vShineHullOpacity.y), 1.0);
    #ifdef GHOST
    gl_FragColor.a = vShineHullOpacity.z * smoothstep(0.06, ${DISSOLVE_METRES}, metres);
    #endif
  }
`;

/** With coverage in place of blending, a ghost shows none of its own insides. Its alpha must not reach the canvas. */
const GHOSTLY = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
} as const;

/** The solid material of one table of figures, and that of its ghosts. */
export class FigureMaterials {
  private readonly pair: readonly ShaderMaterial[];

  constructor({ figures, arena }: Palettes, table: DataTexture, surface = PLAIN) {
    const swatches = [
      ...FIGURE_PAINTS.map((paint) => figures.swatches[paint]),
      ...figures.teams.map(({ tones }) => ({ tones, shine: 0 })),
    ];
    const uniforms = {
      ...toonUniforms(swatches, arena),
      ...surface.uniforms,
      table: { value: table },
      ink: { value: figures.ink },
      rimLight: { value: arena.sky.horizon },
    };
    this.pair = [false, true].map(
      (isGhost) =>
        new ShaderMaterial({
          name: isGhost ? 'ghost' : 'figure',
          vertexShader: vertexShader(surface),
          fragmentShader: fragmentShader(surface),
          // three leaves out a define that is false.
          defines: { SWATCHES: swatches.length, TEAM_SWATCH: FIGURE_PAINTS.length, GHOST: isGhost },
          uniforms,
          ...surface.settings,
          ...(isGhost && GHOSTLY),
        }),
    );
  }

  relight(arena: ArenaPalette): void {
    const { uniforms } = this.pair[0];
    uniforms.towardsSun.value = towardsSun(arena);
    uniforms.rimLight.value = arena.sky.horizon;
  }

  of(isGhost: boolean): ShaderMaterial {
    return this.pair[Number(isGhost)];
  }

  dispose(): void {
    for (const material of this.pair) material.dispose();
  }
}

import { CustomBlending, Mesh, OneFactor, PlaneGeometry, ShaderMaterial, Vector2, ZeroFactor } from 'three';
import type { Rgb } from '../../content/palettes.ts';

const vertexShader = /* glsl */ `
  uniform vec2 middle;
  uniform vec2 size;
  varying vec2 vOffset;
  void main() {
    vOffset = (position.xy - middle) / size;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float veil;
  uniform float seconds;
  varying vec2 vOffset;
  void main() {
    float radius = length(vOffset);
    float ray = smoothstep(-0.04, 0.04, sin(atan(vOffset.y, vOffset.x) * 12.0 + seconds * 0.5));
    float glow = 1.0 - smoothstep(0.2, 1.15 + veil * 1.3, radius);
    vec3 light = mix(colour * 0.8, vec3(1.0, 0.8, 0.4), glow * glow * (0.45 + 0.35 * ray));
    float fraction = glow * (0.55 + 0.3 * ray);
    float opacity = mix(veil, 1.0, fraction);
    gl_FragColor = vec4(mix(vec3(0.1, 0.08, 0.18), light, fraction / max(opacity, 0.001)), opacity);
  }
`;

/** Rays that turn slowly behind a figure on a flat screen. */
export class Sunburst {
  /** `middle` and `size` are in clip space. `veil` is how much it hides of whatever else is on the screen. */
  readonly uniforms = {
    middle: { value: new Vector2() },
    size: { value: new Vector2(1, 1) },
    colour: { value: [0, 0, 0] as Rgb },
    veil: { value: 0 },
    seconds: { value: 0 },
  };
  readonly mesh = new Mesh(
    new PlaneGeometry(2, 2),
    // It blends without being `transparent`, which would have it drawn after the figure.
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: this.uniforms,
      depthTest: false,
      blending: CustomBlending,
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
    }),
  );

  constructor() {
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = -10;
  }
}

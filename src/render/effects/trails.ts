import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  ShaderMaterial,
  type Vector3,
} from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { SIDES } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import type { Actor } from '../figures/actor.ts';
import { MAX_SAMPLES, type Sample, Trail } from './trail.ts';

const LIGHT_SECONDS = 0.2;
const HEAVY_SECONDS = 0.3;
/** The start of a stroke is drawn as if already fading, so that its trail comes to a point. */
const TAPER_METRES = 0.9;
/** A rung is the blade at one moment. This many hold a dozen trails at their longest. */
const MAX_RUNGS = 12 * MAX_SAMPLES;

const vertexShader = /* glsl */ `
  attribute vec3 ageReachHeavy;
  attribute vec3 lightColour;
  varying vec3 light;
  varying vec3 vAgeReachHeavy;
  varying vec3 vToEye;

  void main() {
    vAgeReachHeavy = ageReachHeavy;
    light = lightColour;
    vToEye = cameraPosition - position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 light;
  uniform vec3 heavy;
  uniform vec3 spark;
  varying vec3 vAgeReachHeavy;
  varying vec3 vToEye;

  void main() {
    float age = vAgeReachHeavy.x;
    float reach = vAgeReachHeavy.y;
    float weight = vAgeReachHeavy.z;
    // A crescent: it wears away from the hilt outward, in streaks, until only the tip's path is left.
    float worn = mix(0.15, 0.0, weight) + pow(age, 0.7) * mix(0.85, 1.0, weight) + sin(reach * 26.0) * 0.12 * age;
    float body = smoothstep(worn - 0.02, worn + 0.3 * (1.0 - age), reach);
    float core = smoothstep(0.0, 0.03, reach - mix(0.84, 1.02, age));
    vec3 flame = mix(heavy, spark, smoothstep(0.0, 0.03, reach - mix(0.62, 1.1, age)));
    vec3 colour = mix(mix(light, flame, weight), vec3(1.0), core);
    float opacity = body * mix(0.75, 0.95, max(weight, core)) * (1.0 - age * age * age);
    gl_FragColor = vec4(colour, opacity * smoothstep(0.15, 0.7, length(vToEye)));
  }
`;

/** The ribbons behind all blades, as one strip. */
export class Trails {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  /** By fighter id and `Side`, made when first needed. */
  private readonly trails: Trail[] = [];
  private readonly positions = new BufferAttribute(new Float32Array(MAX_RUNGS * 6), 3).setUsage(DynamicDrawUsage);
  private readonly marks = new BufferAttribute(new Float32Array(MAX_RUNGS * 6), 3).setUsage(DynamicDrawUsage);
  private readonly colours = new BufferAttribute(new Float32Array(MAX_RUNGS * 6), 3).setUsage(DynamicDrawUsage);
  private readonly palette: EffectPalette;
  private rungs = 0;
  private seconds = 0;

  constructor(palette: EffectPalette) {
    const { heavy, spark } = palette;
    this.palette = palette;
    const geometry = new BufferGeometry()
      .setAttribute('position', this.positions)
      .setAttribute('ageReachHeavy', this.marks)
      .setAttribute('lightColour', this.colours);
    const quads = Array.from({ length: MAX_RUNGS - 1 }, (_, rung) =>
      [0, 1, 2, 1, 3, 2].map((corner) => rung * 2 + corner),
    );
    geometry.setIndex(quads.flat()).setDrawRange(0, 0);
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { heavy: { value: heavy }, spark: { value: spark } },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  update(scene: MatchScene, actors: readonly (Actor | undefined)[], elapsedSeconds: number): void {
    if (elapsedSeconds === 0) return;
    this.seconds += elapsedSeconds;
    this.rungs = 0;
    for (let id = 0; id < actors.length; id++) {
      const actor = actors[id];
      const pose = scene.poses[id];
      for (const side of SIDES) {
        if (!actor?.weapons[side].offence) continue;
        const { state, heavy } = pose.held[side];
        const cutting = pose.present && (state === 'incoming' || state === 'live');
        this.trails[id * 2 + side] ??= new Trail();
        const trail = this.trails[id * 2 + side];
        trail.follow(actor.weaponFrames[side], actor.weapons[side].reachMetres, cutting, heavy, this.seconds);
        const first = this.rungs;
        this.lay(trail);
        const colour = this.palette[scene.seats[id]?.colour ?? 'light'];
        for (let vertex = 2 * first; vertex < 2 * this.rungs; vertex++) this.colours.setXYZ(vertex, ...colour);
      }
    }
    this.mesh.geometry.setDrawRange(0, Math.max(0, this.rungs - 1) * 6);
    this.positions.needsUpdate = this.marks.needsUpdate = this.colours.needsUpdate = this.rungs > 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  /** Newest first. Each stroke begins and ends in a rung of no width, which hides its join with the next. */
  private lay(trail: Trail): void {
    const oldest = Math.max(0, trail.taken - MAX_SAMPLES);
    let open = false;
    for (let index = trail.taken - 1; index >= oldest; index--) {
      const sample = trail.sample(index);
      const faded = this.seconds - sample.seconds > HEAVY_SECONDS;
      if (faded && !open) return;
      if (!open) this.addRung(sample, sample.tip);
      this.addRung(sample, sample.base);
      open = !(faded || sample.opens || index === oldest);
      if (!open) this.addRung(sample, sample.tip);
    }
  }

  private addRung({ tip, seconds, heavy, sweptMetres }: Sample, base: Vector3): void {
    if (this.rungs === MAX_RUNGS) return;
    const vertex = this.rungs++ * 2;
    const elapsed = (this.seconds - seconds) / (heavy ? HEAVY_SECONDS : LIGHT_SECONDS);
    const age = clamp(elapsed, Math.max(0, 1 - sweptMetres / TAPER_METRES), 1);
    this.positions.setXYZ(vertex, base.x, base.y, base.z).setXYZ(vertex + 1, tip.x, tip.y, tip.z);
    this.marks.setXYZ(vertex, age, 0, Number(heavy)).setXYZ(vertex + 1, age, 1, Number(heavy));
  }
}

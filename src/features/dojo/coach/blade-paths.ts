import {
  BufferAttribute,
  CatmullRomCurve3,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { Force } from '../../../replay/clips/force.ts';
import type { Vec3 } from '../../../sim/math/vec3.ts';
import { type BladePath, MAX_PATH_POINTS } from './blade-path.ts';

const KEPT_PATHS = 3;
/** A path stands this long, and fades for the last part of it. Each newer one dims it. */
const LINGER_SECONDS = 8;
const FADE_SECONDS = 1.5;
const DIMMING = 0.55;

/** A tip may go a quarter of a metre in a tick, which as one straight piece would look like a corner. */
const PIECES_PER_TICK = 3;
const LINE_METRES = 0.007;
const RIM_METRES = 0.004;
/** The blade is drawn once for each tick, as a spoke from the tip, so that their spacing shows the speed. */
const SPOKE_METRES = 0.002;
const SPOKE_FRACTION = 0.3;
/** A bead marks where the stroke turned live, and where heavy. */
const BEAD_METRES = 0.022;

/** A piece is a line with round ends: from, to, half its width, and a colour with opacity. */
const PIECE_SIZE = 11;
const MAX_PIECES = KEPT_PATHS * MAX_PATH_POINTS * (2 * PIECES_PER_TICK + 3);
const RIM = new Color('#1a142e').convertLinearToSRGB();

const vertexShader = /* glsl */ `
  attribute vec3 from;
  attribute vec3 to;
  attribute float radius;
  attribute vec4 tint;
  varying vec4 vTint;
  varying vec3 vPlace;

  void main() {
    vec3 a = (viewMatrix * vec4(from, 1.0)).xyz;
    vec3 b = (viewMatrix * vec4(to, 1.0)).xyz;
    vec3 end = position.x < 0.0 ? a : b;
    vec3 sight = normalize(a + b);
    vec3 seen = (b - a) - sight * dot(b - a, sight);
    vec3 along = normalize(seen + cross(sight, vec3(0.0, 1e-6, 0.0)));
    // From afar, as a flat screen's camera is, a true width would be under a pixel.
    float size = radius * max(1.0, 0.55 * length(end));
    float halfLength = 0.5 * length(seen) / size;
    vPlace = vec3(position.x * (halfLength + 1.0), position.y, halfLength);
    vTint = vec4(tint.rgb, tint.a * smoothstep(0.15, 0.45, length(end)));
    gl_Position = projectionMatrix * vec4(end + (along * position.x + cross(along, sight) * position.y) * size, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 vTint;
  varying vec3 vPlace;

  void main() {
    float outward = length(vec2(max(0.0, abs(vPlace.x) - vPlace.z), vPlace.y));
    gl_FragColor = vec4(vTint.rgb, vTint.a * clamp((1.0 - outward) / fwidth(outward), 0.0, 1.0));
  }
`;

const _from = new Vector3();
const _to = new Vector3();

/** The latest paths of the player's weapon, hanging in the air. All of them are one draw call. */
export class BladePaths {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly pieces = new InstancedInterleavedBuffer(new Float32Array(MAX_PIECES * PIECE_SIZE), PIECE_SIZE);
  private readonly colours: Record<Force, Color>;
  /** Oldest first. */
  private readonly shown: { path: BladePath; seconds: number }[] = [];
  private readonly curve = new CatmullRomCurve3();
  private readonly tips = Array.from({ length: MAX_PATH_POINTS }, () => new Vector3());
  private changed = false;

  constructor({ none, light, heavy }: Readonly<Record<Force, string>>) {
    const shade = (css: string): Color => new Color(css).convertLinearToSRGB();
    this.colours = { none: shade(none), light: shade(light), heavy: shade(heavy) };
    const geometry = new InstancedBufferGeometry();
    geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0]), 3),
    );
    geometry.setIndex([0, 1, 2, 1, 3, 2]);
    this.pieces.setUsage(DynamicDrawUsage);
    geometry.setAttribute('from', new InterleavedBufferAttribute(this.pieces, 3, 0));
    geometry.setAttribute('to', new InterleavedBufferAttribute(this.pieces, 3, 3));
    geometry.setAttribute('radius', new InterleavedBufferAttribute(this.pieces, 1, 6));
    geometry.setAttribute('tint', new InterleavedBufferAttribute(this.pieces, 4, 7));
    geometry.instanceCount = 0;
    const blending = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    this.mesh = new Mesh(geometry, new ShaderMaterial({ vertexShader, fragmentShader, ...blending }));
    this.mesh.frustumCulled = false;
    // Boards write no depth, and would otherwise be painted over a path that is in front of them.
    this.mesh.renderOrder = 1;
  }

  /** Call it again whenever the path has grown. */
  show(path: BladePath): void {
    const known = this.shown.find((entry) => entry.path === path);
    if (known) known.seconds = 0;
    else this.shown.push({ path, seconds: 0 });
    if (this.shown.length > KEPT_PATHS) this.shown.shift();
    this.changed = true;
  }

  clear(): void {
    this.shown.length = 0;
    this.changed = true;
  }

  update(elapsedSeconds: number): void {
    const { shown, mesh } = this;
    for (const entry of shown) entry.seconds += elapsedSeconds;
    this.changed ||= shown.length > 0 && shown[0].seconds > LINGER_SECONDS - FADE_SECONDS;
    if (!this.changed) return;
    this.changed = false;
    while (shown.length > 0 && shown[0].seconds >= LINGER_SECONDS) shown.shift();
    mesh.geometry.instanceCount = 0;
    for (let index = 0; index < shown.length; index++) {
      const { path, seconds } = shown[index];
      this.lay(path, Math.min(1, (LINGER_SECONDS - seconds) / FADE_SECONDS) * DIMMING ** (shown.length - 1 - index));
    }
    this.pieces.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  /** The dark rim comes first, so that the line stands out against any sky and its pieces show no joins. */
  private lay(path: BladePath, opacity: number): void {
    if (path.length < 2) return;
    const { curve, colours } = this;
    curve.points.length = path.length;
    for (let index = 0; index < path.length; index++) {
      const { fist, tip, force } = path[index];
      curve.points[index] = this.tips[index].copy(tip);
      this.add(tip, _to.lerpVectors(tip, fist, SPOKE_FRACTION), SPOKE_METRES, colours[force], opacity * 0.7);
    }
    if (opacity > DIMMING) this.layLine(path, RIM_METRES, opacity ** 3);
    this.layLine(path, 0, opacity);
  }

  private layLine(path: BladePath, rimMetres: number, opacity: number): void {
    const count = (path.length - 1) * PIECES_PER_TICK;
    this.curve.getPoint(0, _to);
    for (let piece = 0; piece < count; piece++) {
      // A tick's hits are swept from the tick before, so a piece has the force of the tick that ends it.
      const { force } = path[Math.floor(piece / PIECES_PER_TICK) + 1];
      _from.copy(_to);
      this.curve.getPoint((piece + 1) / count, _to);
      this.add(_from, _to, LINE_METRES + rimMetres, rimMetres > 0 ? RIM : this.colours[force], opacity);
    }
    for (let index = 1; index < path.length; index++) {
      const { force } = path[index];
      const { tip, force: forceBefore } = path[index - 1];
      if (force === 'none' || force === forceBefore) continue;
      this.add(tip, tip, BEAD_METRES + rimMetres, rimMetres > 0 ? RIM : this.colours[force], opacity);
    }
  }

  private add(a: Vec3, b: Vec3, radius: number, colour: Color, opacity: number): void {
    const { array } = this.pieces;
    const at = this.mesh.geometry.instanceCount++ * PIECE_SIZE;
    array[at] = a.x;
    array[at + 1] = a.y;
    array[at + 2] = a.z;
    array[at + 3] = b.x;
    array[at + 4] = b.y;
    array[at + 5] = b.z;
    array[at + 6] = radius;
    colour.toArray(array, at + 7);
    array[at + 10] = opacity;
  }
}

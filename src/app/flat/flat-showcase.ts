import { PerspectiveCamera, Scene } from 'three';
import { Showcase } from '../../render/showcase/showcase.ts';
import { Sunburst } from '../../render/showcase/sunburst.ts';
import type { ViewOptions } from '../../render/view-options.ts';
import type { App } from '../../shell/app.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { addScaled, heading, vec3 } from '../../sim/math/vec3.ts';
import { prefersReducedMotion } from '../../ui/dom/motion.ts';
import type { Screen } from '../../ui/menu/menu.ts';

/** The height in frame for each of the figure's poses, from just under the plinth. */
const FRAMED_METRES = { ready: 2.75, triumphant: 3.3 };
const BELOW_FEET_METRES = 0.42;
/** A frame may be this much taller than its slot is wide. */
const TALLEST = 1.45;
const AWAY_METRES = 6.5;
const ABOVE = 9 * DEGREE;
/** The sun is over the camera's shoulder, and the figure is seen from a little to one side. */
const FROM_SUN = 30 * DEGREE;
const TURNED = { ready: 28 * DEGREE, triumphant: -8 * DEGREE };
const VEIL = 0.93;

const SPOT = vec3();
const _focus = vec3();

/** Draws a menu's figure over the match, in the place that the menu's layout has left for it. */
export class FlatShowcase {
  private readonly app: App;
  private readonly slot: HTMLElement;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly sunburst = new Sunburst();
  private readonly options: ViewOptions;
  private showcase: Showcase | null = null;
  private act: keyof typeof FRAMED_METRES = 'ready';

  constructor(app: App, slot: HTMLElement, options: ViewOptions) {
    this.app = app;
    this.slot = slot;
    this.options = { ...options, eye: this.camera.position };
    this.scene.add(this.sunburst.mesh);
  }

  show(screen: Screen | null): void {
    this.showcase = Showcase.replace(this.showcase, this.app.content, screen?.figure);
    if (!this.showcase) return;
    this.act = screen?.figure?.triumphant ? 'triumphant' : 'ready';
    this.scene.add(this.showcase.root);
    this.sunburst.uniforms.colour.value = this.showcase.colour;
    this.sunburst.uniforms.veil.value = screen?.look === 'panel' ? VEIL : 0;
  }

  draw(elapsedSeconds: number): void {
    const { showcase } = this;
    if (!showcase) return;
    const yaw = showcase.palettes.arena.sun.yaw * DEGREE + FROM_SUN;
    if (!this.frame(yaw)) return;
    if (!prefersReducedMotion()) this.sunburst.uniforms.seconds.value += elapsedSeconds;
    showcase.update(SPOT, yaw + TURNED[this.act], elapsedSeconds, this.options);
    this.app.stage.drawOver(this.scene, this.camera);
  }

  /** The view takes in the whole canvas, so that a swing is never cut off. Returns whether the slot has any room. */
  private frame(yaw: number): boolean {
    const { camera } = this;
    const { clientWidth, clientHeight } = this.app.stage.canvas;
    const slot = this.slot.getBoundingClientRect();
    const pixels = Math.min(slot.height, slot.width * TALLEST);
    if (pixels < 1) return false;
    const x = slot.left + slot.width / 2;
    const y = slot.top + slot.height / 2;
    const metres = FRAMED_METRES[this.act];
    _focus.y = metres / 2 - BELOW_FEET_METRES;
    addScaled(camera.position, _focus, heading(camera.position, yaw, ABOVE), AWAY_METRES);
    camera.lookAt(_focus.x, _focus.y, _focus.z);
    camera.fov = (2 * Math.atan(metres / 2 / AWAY_METRES)) / DEGREE;
    camera.setViewOffset(pixels, pixels, pixels / 2 - x, pixels / 2 - y, clientWidth, clientHeight);
    const { middle, size } = this.sunburst.uniforms;
    middle.value.set((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight);
    size.value.set(pixels / clientWidth, pixels / clientHeight);
    return true;
  }
}

import {
  Frustum,
  FrustumArray,
  Matrix4,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Quaternion,
  Scene,
  Sprite,
  Texture,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Quality } from './quality/qualities.ts';
import { type RenderView, UNCULLED_VIEW } from './render-view.ts';

/** Beyond this a phone spends its frame on pixels that nobody can see. On a monitor a higher ratio is a zoom. */
const MAX_PHONE_PIXEL_RATIO = 2;
/** As many as a 1440p screen has: more would cost a laptop with a 4K screen its 60 frames a second. */
const MAX_PIXELS = 2560 * 1440;

const COMPILE_POLL_MS = 5;

/** three's types leave this out. */
type Program = NonNullable<WebGLRenderer['info']['programs']>[number] & { isReady(): boolean };

const _toClip = new Matrix4();

/** Metal and Direct3D take a `flat` varying from a triangle's first vertex, and must rewrite every index list to take the last. */
function provokeFirstVertex(context: WebGL2RenderingContext): void {
  const extension = context.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** The canvas and what draws on it. It outlives every match and every device. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  /** Belongs to the active device, which may move it, reparent it and change its lens. */
  readonly camera = new PerspectiveCamera(60, 1, 0.05, 2000);
  private readonly flatFrustum = new Frustum();
  /** A headset's lenses are off-centre, so each eye sees what the other does not. */
  private readonly eyeFrustums = new FrustumArray();
  private readonly renderView = { ...UNCULLED_VIEW, eye: new Vector3(), rotation: new Quaternion() };
  private fittedRatio = 0;

  /** Returns null where there is no WebGL 2. */
  static create(canvas: HTMLCanvasElement): Stage | null {
    // Making a context XR-compatible later can move it to another GPU, and so lose it.
    const context = canvas.getContext('webgl2', {
      xrCompatible: true,
      antialias: true,
      alpha: false,
      powerPreference: 'high-performance',
    });
    return context && new Stage(canvas, context);
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.renderer = new WebGLRenderer({ canvas, context, antialias: true });
    provokeFirstVertex(context);
    canvas.addEventListener('webglcontextrestored', () => provokeFirstVertex(context));
    this.fit();
    window.addEventListener('resize', () => this.fit());
    this.renderer.xr.addEventListener('sessionend', () => this.fit());
  }

  get quality(): Quality {
    return this.renderView.quality;
  }

  /** It may clear the canvas, so it belongs before a frame's drawing. */
  setQuality(quality: Quality): void {
    // A window that is moved to a screen of another density keeps its size, and gets no `resize`.
    if (quality === this.quality && window.devicePixelRatio === this.fittedRatio) return;
    this.renderView.quality = quality;
    this.fit();
  }

  /** Compiles the shaders of all that the scene or another `root` holds, hidden or not. Null if they can be drawn with at once. */
  compile(root: Object3D = this.scene): Promise<void> | null {
    if (!this.renderer.getContext().isContextLost()) this.renderer.compile(root, this.camera, this.scene);
    return this.whenCompiled();
  }

  /** From where the camera now is. The result is good until the next call. */
  look(): RenderView {
    const { renderView, camera } = this;
    const { xr } = this.renderer;
    renderView.isStereo = xr.isPresenting && xr.getCamera().cameras.length > 0;
    camera.updateWorldMatrix(true, false);
    if (renderView.isStereo) {
      xr.updateCamera(camera);
      renderView.frustum = this.eyeFrustums.setFromArrayCamera(xr.getCamera());
    } else {
      _toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
      renderView.frustum = this.flatFrustum.setFromProjectionMatrix(_toClip);
    }
    renderView.eye.setFromMatrixPosition((renderView.isStereo ? xr.getCamera() : camera).matrixWorld);
    renderView.rotation.setFromRotationMatrix(camera.matrixWorld);
    return renderView;
  }

  draw(): void {
    this.uploadTextures(this.scene);
    this.renderer.render(this.scene, this.camera);
  }

  /** Draws another scene in front of all that has been drawn. */
  drawOver(scene: Scene, camera: PerspectiveCamera): void {
    this.uploadTextures(scene);
    this.renderer.autoClearColor = false;
    this.renderer.render(scene, camera);
    this.renderer.autoClearColor = true;
  }

  private whenCompiled(): Promise<void> | null {
    const { renderer } = this;
    const programs = (renderer.info.programs ?? []) as Program[];
    if (renderer.getContext().isContextLost()) return null;
    // The first look at a program's uniforms waits on the GPU's process, which must not happen in the middle of a fight.
    const waiting = programs.filter((program) => !(program.isReady() && program.getUniforms()));
    if (waiting.length === 0) return null;
    return new Promise((resolve) => setTimeout(resolve, COMPILE_POLL_MS)).then(() => this.whenCompiled() ?? undefined);
  }

  /** three would upload each at the call that first needs it. On a tiled GPU that ends the pass, and starts another. */
  private uploadTextures(scene: Scene): void {
    const upload = (value: unknown): void => {
      if (value instanceof Texture) this.renderer.initTexture(value);
      else if (Array.isArray(value) && value[0] instanceof Texture) value.forEach(upload);
    };
    scene.traverseVisible((object: Object3D) => {
      if (!(object instanceof Mesh || object instanceof Sprite)) return;
      const { map, uniforms } = object.material;
      upload(map);
      for (const name in uniforms) upload(uniforms[name].value);
    });
  }

  private fit(): void {
    this.fittedRatio = window.devicePixelRatio;
    if (this.renderer.xr.isPresenting) return;
    const width = Math.max(1, this.canvas.clientWidth);
    const height = Math.max(1, this.canvas.clientHeight);
    const most = matchMedia('(pointer: coarse)').matches ? MAX_PHONE_PIXEL_RATIO : Number.POSITIVE_INFINITY;
    const ratio = Math.min(window.devicePixelRatio, most, Math.sqrt(MAX_PIXELS / (width * height)));
    this.renderer.setDrawingBufferSize(width, height, ratio * this.quality.resolution);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }
}

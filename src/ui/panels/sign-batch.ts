import {
  BufferAttribute,
  Group,
  InstancedBufferGeometry,
  Mesh,
  type Object3D,
  ShaderMaterial,
  Sphere,
  type Texture,
} from 'three';
import type { RenderView } from '../../render/render-view.ts';
import { SignFace } from './sign.ts';
import { ORDER } from './theme.ts';

/** For each layer. WebGL 2 promises a shader 16 textures. */
const MAX_TEXTURES = 12;
const MAX_FACES = 24;
/** A face is packed as its centre and texture index, and its half width and half height as vectors. */
const FACE_FLOATS = 12;

const vertexShader = /* glsl */ `
  uniform vec4 faces[${3 * MAX_FACES}];
  varying vec2 vAt;
  flat varying int vMap;

  void main() {
    int at = 3 * gl_InstanceID;
    vAt = position.xy * 0.5 + 0.5;
    vMap = int(faces[at].w);
    vec3 place = faces[at].xyz + faces[at + 1].xyz * position.x + faces[at + 2].xyz * position.y;
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }
`;

// GLSL can index a sampler only by a constant, and take derivatives only outside a branch.
const pick = (_: unknown, map: number): string =>
  `if (vMap == ${map}) gl_FragColor = textureGrad(maps[${map}], vAt, dx, dy);`;

const fragmentShader = /* glsl */ `
  uniform sampler2D maps[${MAX_TEXTURES}];
  varying vec2 vAt;
  flat varying int vMap;

  void main() {
    vec2 dx = dFdx(vAt);
    vec2 dy = dFdy(vAt);
    gl_FragColor = vec4(0.0);
    ${Array.from({ length: MAX_TEXTURES }, pick).join(' else ')}
    // Transparent texels must not write depth.
    if (gl_FragColor.a < 0.05) discard;
  }
`;

const _bounds = new Sphere();

class Layer {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly floats = new Float32Array(MAX_FACES * FACE_FLOATS);
  private readonly maps = new Array<Texture | null>(MAX_TEXTURES).fill(null);
  private readonly faces: SignFace[] = [];
  private count = 0;

  constructor(order: number) {
    const corners = new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3);
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3]).setAttribute('position', corners);
    const uniforms = { faces: { value: this.floats }, maps: { value: this.maps } };
    const isScenery = order === ORDER.scenery;
    const blending = { transparent: true, depthTest: isScenery, depthWrite: isScenery };
    this.mesh = new Mesh(geometry, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blending }));
    this.mesh.renderOrder = order;
    this.mesh.frustumCulled = false;
    this.mesh.visible = false;
  }

  add(face: SignFace): void {
    const { faces } = this;
    if (this.count === MAX_FACES) return;
    let at = this.count++;
    for (; at > 0 && faces[at - 1].renderOrder > face.renderOrder; at--) faces[at] = faces[at - 1];
    faces[at] = face;
  }

  end(): void {
    const { floats, maps } = this;
    maps.fill(null);
    for (let index = 0; index < this.count; index++) {
      const { texture, matrixWorld, widthMetres, heightMetres } = this.faces[index];
      const map = maps.indexOf(maps.includes(texture) ? texture : null);
      const at = index * FACE_FLOATS;
      if (map >= 0) maps[map] = texture;
      floats[at + 3] = map;
      for (let axis = 0; axis < 3; axis++) {
        floats[at + axis] = matrixWorld.elements[12 + axis];
        floats[at + 4 + axis] = (matrixWorld.elements[axis] * widthMetres) / 2;
        floats[at + 8 + axis] = (matrixWorld.elements[4 + axis] * heightMetres) / 2;
      }
    }
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.count = 0;
  }
}

/** Draws all signs in three calls: the scenery, what rides the hands, and what shows through the veil. */
export class SignBatch {
  private readonly scenery = new Layer(ORDER.scenery);
  private readonly gauges = new Layer(ORDER.gauge);
  private readonly captions = new Layer(ORDER.caption);
  /** Belongs in the arena. */
  readonly root = new Group().add(this.scenery.mesh, this.gauges.mesh, this.captions.mesh);

  /** Collects the visible signs under these `holders`, with their current transforms. */
  gather(holders: readonly Object3D[], frustum: RenderView['frustum']): void {
    for (const holder of holders) this.visit(holder, frustum);
    this.scenery.end();
    this.gauges.end();
    this.captions.end();
  }

  dispose(): void {
    for (const { mesh } of [this.scenery, this.gauges, this.captions]) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }

  private visit(object: Object3D, frustum: RenderView['frustum']): void {
    if (!object.visible) return;
    object.updateWorldMatrix(false, false);
    if (object instanceof SignFace) this.take(object, frustum);
    for (const child of object.children) this.visit(child, frustum);
  }

  private take(face: SignFace, frustum: RenderView['frustum']): void {
    _bounds.center.setScalar(0);
    _bounds.radius = Math.sqrt(face.widthMetres ** 2 + face.heightMetres ** 2) / 2;
    if (frustum && !frustum.intersectsSphere(_bounds.applyMatrix4(face.matrixWorld))) return;
    if (face.renderOrder === ORDER.scenery) this.scenery.add(face);
    else (face.renderOrder === ORDER.gauge ? this.gauges : this.captions).add(face);
  }
}

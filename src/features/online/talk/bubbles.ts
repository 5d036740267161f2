import { CanvasTexture, Mesh, MeshBasicMaterial, type Object3D, PlaneGeometry, SRGBColorSpace } from 'three';
import { distance, type Vec3 } from '../../../sim/math/vec3.ts';
import { displayFont, THEME } from '../../../ui/panels/theme.ts';

const WIDTH = 384;
const HEIGHT = 96;
const WIDTH_METRES = 1.3;
/** From the head to the bubble's tail. Any higher, and on a screen it would be behind the fighters' cards. */
const ASIDE_METRES = 0.3;
const RISE_METRES = 0.2;
/** A bubble keeps the size in the view that it has from here. Any nearer than the least, it is at the player's own eyes. */
const FULL_SIZE_METRES = 5;
const NEAREST_METRES = 0.6;
/** What is shown beside someone whose voice is being heard, and for how long after its last packet. */
const VOICE = { text: '• • •', seconds: 0.3 };

function paint(pen: CanvasRenderingContext2D, text: string): void {
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { font: displayFont(48), textAlign: 'center', textBaseline: 'middle' });
  Object.assign(pen, { fillStyle: THEME.paper, strokeStyle: THEME.ink, lineWidth: 8, lineJoin: 'round' });
  const width = Math.min(WIDTH - 28, pen.measureText(text).width + 44);
  const shape = new Path2D('M30 36l14 30l-38 24z');
  shape.roundRect(24, 4, width, 68, 26);
  pen.stroke(shape);
  pen.fill(shape);
  pen.fillStyle = THEME.ink;
  pen.fillText(text, 24 + width / 2, 40, width - 24);
}

class Bubble {
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  text = '';
  phrase = '';
  phraseSeconds = 0;
  voiceSeconds = 0;
  private pen: CanvasRenderingContext2D | null = null;

  constructor() {
    const material = new MeshBasicMaterial({ transparent: true, depthWrite: false });
    this.mesh = new Mesh(new PlaneGeometry(WIDTH_METRES, (WIDTH_METRES * HEIGHT) / WIDTH), material);
    this.mesh.visible = false;
  }

  show(text: string): void {
    const { material } = this.mesh;
    if (text === this.text) return;
    this.text = text;
    this.pen ??= Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }).getContext('2d');
    if (!this.pen) return;
    paint(this.pen, text);
    material.map ??= Object.assign(new CanvasTexture(this.pen.canvas), { colorSpace: SRGBColorSpace });
    material.map.needsUpdate = true;
  }

  dispose(): void {
    const { geometry, material } = this.mesh.removeFromParent();
    for (const each of [geometry, material, material.map]) each?.dispose();
  }
}

/** Speech bubbles beside members' heads, by member id. */
export class Bubbles {
  private readonly parent: Object3D;
  private readonly bubbles = new Map<number, Bubble>();

  constructor(parent: Object3D) {
    this.parent = parent;
  }

  say(id: number, phrase: string, phraseSeconds: number): void {
    Object.assign(this.of(id), { phrase, phraseSeconds });
  }

  noteVoice(id: number): void {
    this.of(id).voiceSeconds = VOICE.seconds;
  }

  update(headOf: (id: number) => Vec3 | null, eye: Vec3, elapsedSeconds: number): void {
    for (const [id, bubble] of this.bubbles) {
      const { mesh } = bubble;
      bubble.phraseSeconds -= elapsedSeconds;
      bubble.voiceSeconds -= elapsedSeconds;
      const text = bubble.phraseSeconds > 0 ? bubble.phrase : bubble.voiceSeconds > 0 ? VOICE.text : '';
      const head = text ? headOf(id) : null;
      const metres = head ? distance(head, eye) : 0;
      mesh.visible = metres > NEAREST_METRES;
      if (!head || !mesh.visible) continue;
      bubble.show(text);
      const scale = metres / FULL_SIZE_METRES;
      mesh.scale.setScalar(scale);
      mesh.position.set(head.x, head.y + RISE_METRES, head.z);
      mesh.lookAt(eye.x, eye.y, eye.z);
      mesh.translateX(ASIDE_METRES + (scale * WIDTH_METRES) / 2);
    }
  }

  remove(id: number): void {
    this.bubbles.get(id)?.dispose();
    this.bubbles.delete(id);
  }

  keepOnly(ids: readonly number[]): void {
    for (const id of this.bubbles.keys()) if (!ids.includes(id)) this.remove(id);
  }

  private of(id: number): Bubble {
    const known = this.bubbles.get(id);
    if (known) return known;
    const bubble = new Bubble();
    this.bubbles.set(id, bubble);
    this.parent.add(bubble.mesh);
    return bubble;
  }
}

import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';

/** It grows by this many layers at a time. */
const GROWTH = 4;

/** The atlases of all imported models, as the layers of one texture, so that one call can draw them all. */
export class AtlasStack {
  /** Materials share it, and so see the texture that replaces a full one. */
  readonly uniform = { value: new DataArrayTexture(new Uint8Array(4)) };
  private readonly free: number[] = [];
  private layers = 0;
  private isUploaded = false;
  private readonly owners = new FinalizationRegistry<number>((layer) => this.free.push(layer));

  constructor() {
    this.uniform.value.needsUpdate = true;
  }

  /** Returns its layer, which is kept for as long as `owner` is. All atlases are of one size. */
  add(atlas: Uint8ClampedArray, owner: object): number {
    if (this.free.length === 0) this.grow(atlas.length);
    const layer = this.free.shift() as number;
    const texture = this.uniform.value;
    texture.image.data?.set(atlas, layer * atlas.length);
    // A model may come in the middle of a fight, when sending every layer again would cost frames.
    if (this.isUploaded) texture.addLayerUpdate(layer);
    texture.needsUpdate = true;
    this.owners.register(owner, layer);
    return layer;
  }

  private grow(layerBytes: number): void {
    const old = this.uniform.value;
    for (let added = 0; added < GROWTH; added++) this.free.push(this.layers++);
    const data = new Uint8Array(this.layers * layerBytes);
    data.set(old.image.data ?? []);
    const pixels = Math.sqrt(layerBytes / 4);
    const filters = { generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter };
    this.uniform.value = Object.assign(new DataArrayTexture(data, pixels, pixels, this.layers), filters);
    this.isUploaded = false;
    this.uniform.value.onUpdate = () => (this.isUploaded = true);
    old.dispose();
  }
}

import { type BufferGeometry, DataTexture, Group, LinearFilter, Mesh, RGFormat, type ShaderMaterial } from 'three';
import type { ArenaPalette } from '../../content/palettes.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { crumbleTickOf, ticksToCrumble, WARNING_TICKS } from '../../sim/rules/crumbling.ts';
import type { World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { arenaMeshes } from './land.ts';
import { type Clock, FALL_SECONDS, landMaterial } from './land-material.ts';
import { type LandMesh, landGeometry } from './parts.ts';
import { createSky } from './sky.ts';

/** Solid land comes after the fighters, who hide part of it. Water comes before the trails and sprites above it. */
const ORDER = { solid: 1, clear: -3 } as const;

type DrawnLand = Mesh<BufferGeometry, ShaderMaterial>;

/** Crumbling is read from the world's state and not from its events, so it is right for someone who joins late. */
export class ArenaView {
  readonly root = new Group();
  private readonly clock: Clock = {
    seconds: { value: 0 },
    crumbled: { value: 0 },
    fallSeconds: { value: 0 },
    warning: { value: 0 },
  };
  private readonly lands: { readonly mesh: DrawnLand; readonly land: LandMesh }[];
  private readonly sky: DrawnLand;
  private readonly lightMap: DataTexture;

  constructor({ arena, content }: World, palette: ArenaPalette) {
    const meshes = arenaMeshes(arena, content, palette);
    const { bytes, texels, metres } = meshes.light;
    this.lightMap = new DataTexture(bytes, texels, texels, RGFormat);
    this.lightMap.minFilter = this.lightMap.magFilter = LinearFilter;
    this.lightMap.needsUpdate = true;
    const lighting = { lightMap: { value: this.lightMap }, lightMapMetres: { value: metres } };
    this.lands = (['solid', 'clear'] as const).map((kind) => {
      const mesh = new Mesh(landGeometry(meshes[kind]), landMaterial(kind, palette, this.clock, lighting));
      mesh.frustumCulled = false;
      mesh.renderOrder = ORDER[kind];
      return { mesh, land: meshes[kind] };
    });
    this.sky = createSky(palette);
    this.root.add(...this.lands.map(({ mesh }) => mesh), this.sky);
  }

  update(world: World, blend: number, elapsedSeconds: number, still = false): void {
    const { seconds, crumbled, fallSeconds, warning } = this.clock;
    // The fight's clock stops when the match ends, but what is falling then must go on, and what trembles may rest.
    const over = world.phase === 'over';
    const since =
      world.crumbled > 0 ? (world.fightTicks + blend - crumbleTickOf(world, world.crumbled)) * TICK_SECONDS : 0;
    if (!still) seconds.value += elapsedSeconds;
    crumbled.value = world.crumbled;
    fallSeconds.value = over ? Math.max(since, fallSeconds.value + elapsedSeconds) : since;
    warning.value = over ? 0 : clamp(1 - (ticksToCrumble(world) - blend) / WARNING_TICKS, 0, 1);

    const firstShown = world.crumbled + (fallSeconds.value < FALL_SECONDS ? 0 : 1);
    for (const { mesh, land } of this.lands) {
      const skipped = land.indicesBefore[firstShown];
      mesh.geometry.setDrawRange(skipped, land.indices.length - skipped);
      mesh.visible = skipped < land.indices.length;
    }
  }

  dispose(): void {
    this.lightMap.dispose();
    for (const { geometry, material } of [...this.lands.map(({ mesh }) => mesh), this.sky]) {
      geometry.dispose();
      material.dispose();
    }
  }
}

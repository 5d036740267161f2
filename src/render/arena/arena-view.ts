import { DataTexture, Group, LinearFilter, RGFormat } from 'three';
import type { ArenaPalette } from '../../content/palettes.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { crumbleTickOf, ticksToCrumble, WARNING_TICKS } from '../../sim/rules/crumbling.ts';
import type { World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { frameBudgetOf } from '../frame-budget.ts';
import { UNCULLED_VIEW } from '../render-view.ts';
import { arenaMeshes } from '../workshop/stock.ts';
import { LandBatch } from './land-batch.ts';
import { type Clock, FALL_SECONDS, landMaterial } from './land-material.ts';
import type { LandMesh } from './land-mesh.ts';
import type { Pattern } from './patterns.ts';
import { createSky } from './sky.ts';

/** Solid land comes after the fighters, who hide part of it. Water comes before the trails and sprites above it. */
const ORDER = { solid: 1, clear: -3 } as const;
/** Each shader lengthens the wait for a match, so only the patterns that cover most have one of their own. */
const OWN_SHADERS = 7;

function widestPatterns({ chunks }: LandMesh): Pattern[] {
  const areas = new Map<Pattern, number>();
  for (const { pattern, squareMetres } of chunks) areas.set(pattern, (areas.get(pattern) ?? 0) + squareMetres);
  return [...areas]
    .sort((a, b) => b[1] - a[1])
    .slice(0, OWN_SHADERS)
    .map(([pattern]) => pattern);
}

/**
 * Crumbling is read from the world's state and not from its events, so it is right for someone who joins late. The
 * arena's meshes must be in stock.
 */
export class ArenaView {
  readonly root = new Group();
  private readonly clock: Clock = {
    seconds: { value: 0 },
    crumbled: { value: 0 },
    fallSeconds: { value: 0 },
    warning: { value: 0 },
  };
  private readonly lands: readonly LandBatch[];
  private readonly sky: ReturnType<typeof createSky>;
  private readonly lightMap: DataTexture;

  constructor({ arena, content }: Pick<World, 'arena' | 'content'>, palette: ArenaPalette) {
    const meshes = arenaMeshes(arena, content);
    const { bytes, texels, metres } = meshes.light;
    this.lightMap = new DataTexture(bytes, texels, texels, RGFormat);
    this.lightMap.minFilter = this.lightMap.magFilter = LinearFilter;
    this.lightMap.needsUpdate = true;
    const uniforms = { ...this.clock, lightMap: { value: this.lightMap }, lightMapMetres: { value: metres } };
    this.lands = (['solid', 'clear'] as const)
      .filter((kind) => meshes[kind].chunks.length > 0)
      .map((kind) => {
        const own = kind === 'solid' ? widestPatterns(meshes.solid) : [];
        const materialOf = (patterns: readonly Pattern[], crumbles: boolean) =>
          landMaterial({ kind, patterns, crumbles }, palette, uniforms);
        return new LandBatch(meshes[kind], meshes.occluders, { own, materialOf }, ORDER[kind]);
      });
    this.sky = createSky(palette);
    this.root.add(...this.lands.map(({ root }) => root), this.sky);
  }

  update(world: World, blend: number, elapsedSeconds: number, still = false, view = UNCULLED_VIEW): void {
    const { seconds, crumbled, fallSeconds, warning } = this.clock;
    // The fight's clock stops when the match ends, but what is falling then must go on, and what trembles may rest.
    const over = world.phase === 'over';
    const since =
      world.crumbled > 0 ? (world.fightTicks + blend - crumbleTickOf(world, world.crumbled)) * TICK_SECONDS : 0;
    if (!still) seconds.value += elapsedSeconds;
    crumbled.value = world.crumbled;
    fallSeconds.value = over ? Math.max(since, fallSeconds.value + elapsedSeconds) : since;
    warning.value = over ? 0 : clamp(1 - (ticksToCrumble(world) - blend) / WARNING_TICKS, 0, 1);

    const isFalling = fallSeconds.value < FALL_SECONDS;
    const stage = { crumbled: world.crumbled, isWarning: warning.value > 0, isFalling };
    const { landDraws } = frameBudgetOf(world.fighters.length, view);
    for (const land of this.lands) land.update(stage, view, landDraws);
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const part of [...this.lands, this.lightMap, this.sky.geometry, this.sky.material]) part.dispose();
  }
}

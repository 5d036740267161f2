import { Group } from 'three';
import { type Palettes, palettesFor } from '../content/palettes.ts';
import type { MatchScene } from '../match/session.ts';
import { MAX_VEHICLES } from '../sim/objects/vehicles/vehicle.ts';
import type { ArenaSpec, Content } from '../sim/specs.ts';
import type { World } from '../sim/state/world.ts';
import { ABILITY_SPRITES, AbilityView } from './abilities/ability-view.ts';
import { ArenaView } from './arena/arena-view.ts';
import { DebugLayer } from './debug/debug-layer.ts';
import { Effects } from './effects/effects.ts';
import { Flashes } from './effects/flashes.ts';
import { GROUND_SPRITES, GroundMarks } from './effects/ground-marks.ts';
import { MAX_PARTICLES } from './effects/particles.ts';
import { drawPlatforms, PLATFORM_SPRITES } from './effects/platforms.ts';
import { drawSafeArea, SAFE_AREA_SPRITES } from './effects/safe-area.ts';
import { drawSigns, SIGN_SPRITES } from './effects/signs.ts';
import { Trails } from './effects/trails.ts';
import { drawWarnings, markOutOfView, WARNING_SPRITES } from './effects/warnings.ts';
import { Cast } from './figures/cast.ts';
import { allowanceOf } from './frame-budget.ts';
import type { ModeSigns, ModeView } from './mode-view.ts';
import { drawLooseSigns, looseSpritesFor } from './objects/loose-signs.ts';
import { TANK_SPRITES, TankSigns } from './objects/tank-signs.ts';
import type { PhysicsMaker } from './physics/physics.ts';
import { UNCULLED_VIEW } from './render-view.ts';
import { SpriteBatch } from './sprites/sprite-batch.ts';
import type { ViewOptions } from './view-options.ts';

export type { ViewOptions } from './view-options.ts';

/**
 * Everything that is seen of one match. It needs no lights, fog or background from the scene that holds it. It draws
 * in arena coordinates, so its root must stay at the origin. Its models must be in stock, which `LoadingView` sees to.
 */
export class MatchView {
  readonly root = new Group();
  /** The arena that it shows. */
  arena: ArenaSpec;
  private readonly content: Content;
  private readonly palettes: Palettes;
  private readonly modeView?: ModeView;
  private land: ArenaView;
  private next: { readonly arena: ArenaSpec; readonly land: ArenaView } | null = null;
  private readonly modeSigns?: ModeSigns;
  private readonly cast: Cast;
  private readonly groundMarks: GroundMarks;
  private readonly abilities: AbilityView;
  private readonly effects: Effects;
  private readonly trails: Trails;
  private readonly sprites: SpriteBatch;
  private readonly tankSigns: TankSigns;
  private readonly debug = new DebugLayer();
  private readonly flashes = new Flashes();
  /** For whatever bobs and pulses. */
  private seconds = 0;
  /** Null once it has physics, or has been disposed of. */
  private awaitingPhysics: ArenaSpec | null;

  constructor(world: World, modeView?: ModeView, arena = world.arena) {
    const { content } = world;
    this.arena = arena;
    this.content = content;
    this.modeView = modeView;
    const slots = world.fighters.length;
    this.awaitingPhysics = arena;
    this.palettes = palettesFor(arena.palette, content.files);
    this.land = new ArenaView({ arena, content }, this.palettes.arena);
    this.cast = new Cast(world, this.palettes, modeView);
    this.groundMarks = new GroundMarks(this.palettes);
    this.abilities = new AbilityView(this.palettes, slots, this.cast.batch);
    this.effects = new Effects(this.palettes, this.cast.actors);
    this.trails = new Trails(this.palettes.effects);
    this.sprites = new SpriteBatch(
      MAX_PARTICLES +
        WARNING_SPRITES +
        SAFE_AREA_SPRITES +
        looseSpritesFor(slots) +
        (modeView?.maxSprites ?? 0) +
        MAX_VEHICLES * TANK_SPRITES +
        slots * (GROUND_SPRITES + PLATFORM_SPRITES + SIGN_SPRITES + ABILITY_SPRITES),
      this.palettes.figures.ink,
    );
    this.tankSigns = new TankSigns(this.sprites, this.palettes.effects);

    // Below 0, so that whatever else the scene holds, such as a menu in VR, is drawn over them.
    this.trails.mesh.renderOrder = -2;
    this.sprites.mesh.renderOrder = -1;
    this.root.add(
      this.land.root,
      this.cast.root,
      this.abilities.root,
      this.trails.mesh,
      this.sprites.mesh,
      this.debug.root,
    );
    this.modeSigns = modeView?.createSigns?.();
    if (this.modeSigns) this.root.add(this.modeSigns.root);
  }

  /** Adds another arena, hidden, so that its shaders can be compiled. Its meshes must be in stock. */
  prepare(arena: ArenaSpec): void {
    const { content } = this;
    this.next?.land.dispose();
    this.next = { arena, land: new ArenaView({ arena, content }, palettesFor(arena.palette, content.files).arena) };
    this.next.land.root.visible = false;
    this.root.add(this.next.land.root);
  }

  /** Shows the arena that was prepared. The last is disposed of only now, so the shaders that both use are kept. */
  arrive(): void {
    if (!this.next) return;
    this.land.dispose();
    ({ arena: this.arena, land: this.land } = this.next);
    this.next = null;
    this.land.root.visible = true;
    this.cast.leaveArena();
    this.cast.batch.relight(palettesFor(this.arena.palette, this.content.files).arena);
    this.awaitingPhysics = this.arena;
  }

  /** Adds ragdolls and debris. It takes whatever `loadPhysics` gives, however late that comes. */
  usePhysics(make: PhysicsMaker | null): void {
    if (!make || !this.awaitingPhysics) return;
    this.cast.usePhysics(make(this.awaitingPhysics));
    this.awaitingPhysics = null;
  }

  update(
    scene: MatchScene,
    elapsedSeconds: number,
    options: ViewOptions,
    realSeconds = elapsedSeconds,
    renderView = UNCULLED_VIEW,
  ): void {
    const seconds = scene.world.frozen ? 0 : elapsedSeconds;
    const { actors } = this.cast;
    this.flashes.update(scene, realSeconds, options.still === true);
    this.cast.root.visible = this.abilities.root.visible = !options.arenaOnly;
    this.trails.mesh.visible = this.sprites.mesh.visible = !options.arenaOnly;
    const mayFlash = this.flashes.allowed;
    if (!options.still) this.seconds += seconds;
    this.land.update(scene.world, scene.blend, seconds, options.still, renderView);
    this.cast.pose(scene, seconds, options, mayFlash, renderView);
    this.trails.update(scene, actors, seconds);
    this.sprites.begin();
    this.groundMarks.draw(this.sprites, scene, actors, seconds, options);
    drawPlatforms(this.sprites, scene, this.palettes);
    drawSafeArea(this.sprites, scene, options.eye, this.palettes.effects);
    drawLooseSigns(this.sprites, scene, this.palettes);
    this.tankSigns.draw(scene, this.seconds, options);
    this.modeView?.drawSprites(this.sprites, scene, this.seconds, this.palettes.effects, options);
    this.abilities.update(this.sprites, scene, seconds, options, mayFlash);
    this.effects.particles.fraction = renderView.quality.particles;
    this.effects.update(this.sprites, scene, seconds, options, mayFlash);
    drawSigns(this.sprites, scene, actors, this.seconds, options, this.palettes);
    markOutOfView(this.sprites, scene, options, this.palettes.figures);
    drawWarnings(this.sprites, scene, options, this.palettes.effects);
    this.sprites.end();
    this.modeSigns?.update(scene, seconds, options, renderView);
    this.debug.update(scene, options);
    this.cast.show(renderView, allowanceOf(this.cast.root, scene.world.fighters.length, renderView));
  }

  dispose(): void {
    this.awaitingPhysics = null;
    this.root.removeFromParent();
    this.next?.land.dispose();
    this.modeSigns?.dispose();
    for (const part of [this.land, this.cast, this.abilities, this.trails, this.sprites, this.debug]) part.dispose();
  }
}

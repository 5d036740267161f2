import { Group, Matrix4, Vector3 } from 'three';
import type { Palettes } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { otherSide } from '../../sim/intent.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { distance, type Vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import { type AreaField, NONE, type Projectile } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { OBJECTS_PER_FIGHTER, poolSizeFor } from '../../sim/state/object.ts';
import { mainSideOf, terrainOf, type World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import { layUnder, stretch } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { handOf, type ViewOptions } from '../view-options.ts';
import { propMeshes } from '../workshop/stock.ts';
import { ARC_POINTS, FlightPath } from './arc.ts';
import { Blasts, MAX_REMNANTS } from './blasts.ts';
import { lookOf, warningColourOf } from './looks.ts';
import { markGround, Telegraphs } from './telegraphs.ts';
import { VolumeBatch } from './volume-batch.ts';

/** For each fighter: a trail, a shadow and a mark for each effect, and a cast's glow with its arcs. */
export const ABILITY_SPRITES = 3 * OBJECTS_PER_FIGHTER + 2 * ARC_POINTS;

const PLAIN = new Finish();
const TRAIL_SECONDS = 0.13;
const HOOK_METRES = 0.16;
const HOOK_FLIGHT_TICKS = 4;
const TWISTS_PER_METRE = 9;
/** A field spreads as it lands, and pales before it ends. */
const SPREAD_TICKS = 5;
const PALE_TICKS = 30;
/** A field with a prop is drawn as that, squat and this much of its width. */
const FIELD_PROP_FRACTION = 0.75;

const UP = new Vector3(0, 1, 0);
const arc = new FlightPath();
const _frame = new Matrix4();
const _spin = new Matrix4();
const _size = new Vector3();
const _position = new Vector3();
const _from = new Vector3();
const _to = new Vector3();

function frameAt(point: Vec3, behind: Vec3, radiusMetres: number): Matrix4 {
  _frame.identity().lookAt(_from.copy(behind), _to.copy(point), UP);
  return _frame.scale(_size.setScalar(radiusMetres)).setPosition(_to);
}

/** Everything that abilities put in the arena, as props, volumes and sprites. */
export class AbilityView {
  readonly root = new Group();
  private readonly palettes: Palettes;
  private readonly figures: Pick<FigureBatch, 'add'>;
  private readonly props = propMeshes();
  private readonly volumes: VolumeBatch;
  private readonly blasts: Blasts;
  private readonly telegraphs: Telegraphs;
  private seconds = 0;

  /** Props are added to `figures`, which its owner begins and ends. */
  constructor(palettes: Palettes, slots: number, figures: Pick<FigureBatch, 'add'>) {
    const objects = poolSizeFor(slots);
    this.palettes = palettes;
    this.figures = figures;
    this.volumes = new VolumeBatch(objects + slots + MAX_REMNANTS, palettes.effects);
    this.blasts = new Blasts(objects, palettes.effects);
    this.telegraphs = new Telegraphs(this.volumes, palettes.effects);
    // Under trails and sprites, so that no blast hides a blade's path or a percent.
    this.volumes.mesh.renderOrder = -3;
    this.root.add(this.volumes.mesh);
  }

  update(
    sprites: SpriteBatch,
    scene: MatchScene,
    elapsedSeconds: number,
    options: ViewOptions,
    mayFlash = false,
  ): void {
    const { world, poses } = scene;
    if (!options.still) this.seconds += elapsedSeconds;
    this.volumes.begin();
    for (const [id, pose] of scene.objectPoses.entries()) {
      if (!pose.present || pose.type !== 'effect') continue;
      const effect = world.content.effects[pose.spec];
      if (effect.kind === 'field') this.drawField(sprites, pose, effect);
      if (effect.kind === 'projectile') this.drawProjectile(sprites, world, pose, effect);
      if (effect.kind !== 'projectile' || !lookOf(effect).prop) this.blasts.follow(id, pose, effect, mayFlash);
    }
    for (const fighter of world.fighters) {
      if (!poses[fighter.id].present) continue;
      this.telegraphs.draw(sprites, scene, fighter, this.seconds, options);
      if (fighter.motor.mode === 'grapple') this.drawGrapple(sprites, scene, fighter, options);
    }
    this.blasts.draw(this.volumes, options.eye, elapsedSeconds);
    this.blasts.markReach(sprites, terrainOf(world));
    this.volumes.end();
  }

  dispose(): void {
    this.volumes.dispose();
  }

  private drawProjectile(sprites: SpriteBatch, world: World, posed: ObjectPose, effect: Projectile): void {
    const { course, ageTicks } = posed;
    const { effects: colours } = this.palettes;
    const { prop, tumble = 0 } = lookOf(effect);
    const terrain = terrainOf(world);
    const seconds = ageTicks * TICK_SECONDS;
    // On its last tick it is already past whatever it met.
    _from.copy(posed.position).addScaledVector(course, -effect.speed * Math.min(seconds, TICK_SECONDS));
    _position.lerpVectors(_from, posed.position, castRay(terrain, _from, posed.position));
    layUnder(sprites, terrain, 'blob', _position, Math.max(0.16, effect.radius * 1.3), colours.shadow, 0.35);
    if (effect.burst !== NONE && arc.trace(terrain, effect, _position, course, effect.ticks - ageTicks)) {
      const flownMetres = effect.speed * seconds;
      const fraction = flownMetres / (flownMetres + distance(_position, arc.points[arc.last]) + 0.01);
      markGround(sprites, world, colours, world.content.effects[effect.burst], arc.points[arc.last], fraction);
    }
    if (!prop) return;
    _from.copy(_position).sub(course);
    this.figures.add(
      this.props[prop],
      PLAIN,
      frameAt(_position, _from, effect.radius).multiply(_spin.makeRotationX(-tumble * seconds)),
    );
    // The trail stops short of the model, and never reaches back beyond the hand that threw it.
    _to.copy(_position).addScaledVector(course, -effect.radius * 2);
    _from.copy(_to).addScaledVector(course, -effect.speed * Math.min(seconds * 0.7, TRAIL_SECONDS));
    if (tumble === 0)
      stretch(sprites, 'shard', _from, _to, effect.radius * 0.6, colours[warningColourOf(world.content, effect)], 0.55);
  }

  private drawField(sprites: SpriteBatch, { position: centre, ageTicks }: ObjectPose, effect: AreaField): void {
    const opacity = inverseLerp(effect.ticks - ageTicks, 0, PALE_TICKS);
    const { prop } = lookOf(effect);
    if (prop) {
      const metres = effect.radius * FIELD_PROP_FRACTION * Math.min(opacity, inverseLerp(ageTicks, -1, SPREAD_TICKS));
      _frame.makeScale(metres, metres / 2, metres).setPosition(centre.x, centre.y + metres / 2, centre.z);
      if (metres > 0) this.figures.add(this.props[prop], PLAIN, _frame);
      return;
    }
    _to.copy(centre).y += 0.02;
    sprites
      .add('web', _to, effect.radius, this.palettes.effects[lookOf(effect).colour], 0.25 + 0.7 * opacity)
      .facing('surface')
      .detail(inverseLerp(ageTicks, -SPREAD_TICKS, SPREAD_TICKS));
  }

  private drawGrapple(sprites: SpriteBatch, scene: MatchScene, fighter: Fighter, options: ViewOptions): void {
    const { hold, modeTicks } = fighter.motor;
    const hand = handOf(scene, options, fighter.id, otherSide(mainSideOf(scene.world, fighter)));
    _to.lerpVectors(hand, hold, Math.min(1, (modeTicks + scene.blend + 1) / HOOK_FLIGHT_TICKS));
    stretch(sprites, 'cord', hand, _to, 0.03, this.palettes.effects.rope).detail(
      distance(hand, _to) * TWISTS_PER_METRE,
    );
    this.figures.add(this.props.hook, PLAIN, frameAt(_to, hand, HOOK_METRES));
  }
}

// The light round offers: rings to stand in, shafts to find them by, a gate's veil or its bars, and the camp's fire.
import type { EffectPalette } from '../../../content/palettes.ts';
import type { MatchScene } from '../../../match/session.ts';
import { drawBeacon } from '../../../render/coop/beacon.ts';
import { layUnder, stretch } from '../../../render/sprites/marks.ts';
import type { SpriteBatch } from '../../../render/sprites/sprite-batch.ts';
import { inverseLerp } from '../../../sim/math/scalar.ts';
import {
  addScaled,
  areWithin,
  copy,
  distance,
  heading,
  levelDistance,
  type Vec3,
  vec3,
} from '../../../sim/math/vec3.ts';
import { SEALING_METRES } from '../../../sim/modes/expedition/journey.ts';
import { offersOf } from '../../../sim/modes/expedition/offers.ts';
import { type ExpeditionWorld, enemiesOf, islandOf } from '../../../sim/modes/expedition/state.ts';
import { isBallot } from '../../../sim/modes/expedition/votes.ts';
import type { GameObject } from '../../../sim/state/object.ts';
import { terrainOf } from '../../../sim/state/world.ts';
import { isShownTo } from '../hud/offer-words.ts';
import { expeditionIn } from '../scene.ts';
import { campfireOf } from './offer-models.ts';

const RING_METRES = 0.85;
const BEAM_METRES = 7;
const FLAMES = 7;
/** A gate's opening: its half width, and the height of its middle. */
const OPENING_METRES = { halfWidth: 0.98, middle: 1.5 };
/** It thins as the eye comes into it. */
const THINNING_METRES = { gone: 0.8, whole: 2.2 };
/** The exit's flag is seen this far above the ground, and from this far off. */
const FLAG = { risePerMetre: 0.3, sizePerMetre: 0.035, fromMetres: 14, wholeMetres: 20 };

const _at = vec3();
const _to = vec3();
const _way = vec3();

function drawFire(sprites: SpriteBatch, world: ExpeditionWorld, seconds: number, { fire, spark }: EffectPalette): void {
  const hearth = campfireOf(world);
  layUnder(sprites, terrainOf(world), 'blob', hearth, 1.5, fire, 0.3);
  for (let flame = 0; flame < FLAMES; flame++) {
    const age = (seconds * 0.9 + flame / FLAMES) % 1;
    addScaled(_at, hearth, heading(_way, flame * 2.4), 0.16 * (1 - age)).y += 0.3 + 0.75 * age;
    const size = 0.26 * Math.min(1, 6 * age) * (1 - age);
    sprites
      .add('puff', _at, size, flame % 2 ? fire : spark)
      .halfHeight(1.6 * size)
      .detail(0.6);
  }
}

function drawOpening(
  sprites: SpriteBatch,
  { position, yaw }: GameObject,
  isSealed: boolean,
  colours: EffectPalette,
  eye: Vec3,
): void {
  const shown = inverseLerp(levelDistance(eye, position), THINNING_METRES.gone, THINNING_METRES.whole);
  const { halfWidth, middle } = OPENING_METRES;
  copy(_at, position).y += middle;
  sprites
    .add('blob', _at, 1.25 * halfWidth, isSealed ? colours.doomed : colours.gale, shown * (isSealed ? 0.22 : 0.4))
    .halfHeight(1.15 * middle)
    .facing('surface', heading(_way, yaw));
  if (!isSealed) return;
  heading(_way, yaw + Math.PI / 2);
  for (const side of [-halfWidth, halfWidth]) {
    addScaled(_at, position, _way, side).y += 0.35;
    addScaled(_to, position, _way, -side).y += 2;
    stretch(sprites, 'cord', _at, _to, 0.06, colours.doomed, shown).detail(12);
  }
}

/** From afar the way on has a flag. Near it, whoever keeps it sealed is marked instead. */
function markExit(
  sprites: SpriteBatch,
  scene: MatchScene,
  world: ExpeditionWorld,
  seconds: number,
  colours: EffectPalette,
  eye: Vec3,
): void {
  const { position } = islandOf(world).exit;
  const metres = distance(scene.poses[scene.you]?.feet ?? eye, position);
  const shown = inverseLerp(metres, FLAG.fromMetres, FLAG.wholeMetres);
  drawBeacon(sprites, scene, eye, position, colours.gale);
  copy(_at, position).y += 2 + FLAG.risePerMetre * metres;
  if (shown > 0)
    sprites.add('flag', _at, FLAG.sizePerMetre * metres, colours.gale, shown).detail((seconds / 3) % (2 * Math.PI));
  if (!world.modeState.sealed || metres > SEALING_METRES) return;
  for (const { id, position: standing } of enemiesOf(world)) {
    if (!areWithin(standing, position, SEALING_METRES)) continue;
    layUnder(sprites, terrainOf(world), 'ring', scene.poses[id].feet, RING_METRES, colours.doomed)?.detail(0.14);
    drawBeacon(sprites, scene, eye, scene.poses[id].feet, colours.doomed);
  }
}

export function markOffers(
  sprites: SpriteBatch,
  scene: MatchScene,
  seconds: number,
  colours: EffectPalette,
  eye: Vec3,
): void {
  const world = expeditionIn(scene);
  const { stage, sealed } = world.modeState;
  const offers = offersOf(world).filter((offer) => isShownTo(world, scene.you, offer));
  if (stage === 'camp') drawFire(sprites, world, seconds, colours);
  if (offers.some(({ kind }) => kind === 'gate')) markExit(sprites, scene, world, seconds, colours, eye);
  for (const offer of offers) {
    const object = world.objects[offer.object];
    const isShut = offer.kind === 'gate' && sealed;
    const colour = isShut ? colours.doomed : isBallot(offer) ? colours.gale : colours.holy;
    const isChosen = isBallot(offer) && offer.takenBy !== 0;
    layUnder(
      sprites,
      terrainOf(world),
      'hazard',
      object.position,
      RING_METRES,
      isChosen ? colours.fresh : colour,
    )?.detail(Number(isChosen));
    if (offer.kind === 'gate') drawOpening(sprites, object, sealed, colours, eye);
    if (isBallot(offer) || offer.secret || stage === 'camp') continue;
    const halfHeight = (offer.kind === 'item' ? 0.4 : 1) * (BEAM_METRES / 2);
    copy(_at, object.position).y += 1.5 + halfHeight;
    sprites.add('beam', _at, 0.35, colour).facing('streak').halfHeight(halfHeight);
  }
}

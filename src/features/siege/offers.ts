// The three things that are laid out between waves.

import { Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { addGear, floatOver, opacityOfOffer, spinOver } from '../../render/coop/offer-models.ts';
import type { FigureBatch } from '../../render/figures/figure-batch.ts';
import { Finish } from '../../render/figures/finish.ts';
import { layUnder } from '../../render/sprites/marks.ts';
import type { SpriteBatch } from '../../render/sprites/sprite-batch.ts';
import { hasChosen, OFFER_METRES, offersOf } from '../../sim/modes/siege/offers.ts';
import { isSiege, OFFERS } from '../../sim/modes/siege/state.ts';
import { NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { terrainOf } from '../../sim/state/world.ts';

export const OFFER_SPRITES = 2 * OFFERS;
const BEAM_METRES = 9;

const _finish = new Finish();
const _frame = new Matrix4();
const _at = new Vector3();

/** Those that the player may still take. */
const offersIn = ({ world, you }: MatchScene): GameObject[] =>
  isSiege(world) && (you === NONE || !hasChosen(world, world.fighters[you])) ? offersOf(world) : [];

export function drawOffers(batch: FigureBatch, scene: MatchScene, seconds: number, colours: EffectPalette): void {
  const { content, fighters } = scene.world;
  _finish.reset(fighters[scene.you]?.team ?? 0).glowing(colours.holy, 0.2);
  for (const offer of offersIn(scene)) {
    _finish.faded(opacityOfOffer(scene, offer.position));
    addGear(batch, content, offer, _finish, spinOver(_frame, offer.position, seconds));
  }
}

export function markOffers(sprites: SpriteBatch, scene: MatchScene, seconds: number, { fresh }: EffectPalette): void {
  for (const offer of offersIn(scene)) {
    layUnder(sprites, terrainOf(scene.world), 'hazard', offer.position, OFFER_METRES * 0.7, fresh)?.detail(0);
    const at = floatOver(_at, offer.position, seconds);
    at.y += BEAM_METRES / 2 + 0.7;
    sprites
      .add('beam', at, 0.4, fresh)
      .facing('streak')
      .halfHeight(BEAM_METRES / 2);
  }
}

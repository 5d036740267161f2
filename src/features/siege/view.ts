import { markFallen } from '../../render/coop/rally-signs.ts';
import type { ModeView } from '../../render/mode-view.ts';
import { isSiege, OFFERS } from '../../sim/modes/siege/state.ts';
import { markLastEnemies } from './beacons.ts';
import { drawOffers, markOffers, OFFER_SPRITES } from './offers.ts';

export const siegeView: ModeView = {
  maxModels: OFFERS,
  maxSprites: OFFER_SPRITES,
  drawModels: drawOffers,
  drawSprites(batch, scene, seconds, colours, options) {
    markOffers(batch, scene, seconds, colours);
    markLastEnemies(batch, scene, options.eye, colours);
    if (isSiege(scene.world)) markFallen(batch, scene, scene.world.modeState.defenders, options, colours);
  },
};

import type { ModeView } from '../../render/mode-view.ts';
import { OFFERS } from '../../sim/modes/siege/state.ts';
import { drawBeacons } from './beacons.ts';
import { drawOffers, markOffers, OFFER_SPRITES } from './offers.ts';
import { markFallen } from './rally-signs.ts';

export const siegeView: ModeView = {
  maxModels: OFFERS,
  maxSprites: OFFER_SPRITES,
  drawModels: drawOffers,
  drawSprites(batch, scene, seconds, colours, options) {
    markOffers(batch, scene, seconds, colours);
    drawBeacons(batch, scene, options.eye, colours);
    markFallen(batch, scene, options, colours);
  },
};

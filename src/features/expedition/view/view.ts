import { markFallen } from '../../../render/coop/rally-signs.ts';
import type { ModeView } from '../../../render/mode-view.ts';
import { itemMesh, tokenMeshes } from '../../../render/workshop/stock.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { waysTo } from '../../../sim/modes/expedition/chart.ts';
import { BELT_PLACES, MAX_OFFERS, STOPS } from '../../../sim/modes/expedition/state.ts';
import { expeditionIn } from '../scene.ts';
import { markBoss } from './boss-signs.ts';
import { markOffers } from './offer-marks.ts';
import { drawOffers } from './offer-models.ts';
import { ExpeditionSigns } from './signs.ts';
import { drawWorn, markWorn } from './worn.ts';

/** Of the stage `leaving`. The rest of it is dark, and the next island's shaders are compiled then. */
const FADING_TICKS = 26;

export const expeditionView: ModeView = {
  maxModels: 2 * MAX_OFFERS + BELT_PLACES + 2,
  maxSprites: 100,

  order: ({ content }) => [tokenMeshes.order(), ...content.items.map((item) => itemMesh.order(item))],

  nextArenasOf(world) {
    const { seed, stop } = expeditionIn({ world }).modeState;
    const ways = stop + 1 < STOPS ? waysTo(world.content, seed, stop + 1) : [];
    return ways.map(({ island }) => world.content.islands[island]);
  },

  crossingOf(world) {
    const { stage, stageTicks, route, stop } = expeditionIn({ world }).modeState;
    if (stage !== 'leaving') return null;
    return {
      to: world.content.islands[route[stop + 1]],
      fraction: clamp((world.fightTicks - stageTicks) / FADING_TICKS, 0, 1),
    };
  },

  createSigns: () => new ExpeditionSigns(),

  drawModels(batch, scene, seconds, colours, options) {
    drawOffers(batch, scene, seconds, colours);
    drawWorn(batch, scene, colours, options);
  },

  drawSprites(sprites, scene, seconds, colours, options) {
    markOffers(sprites, scene, seconds, colours, options.eye);
    markBoss(sprites, scene, colours, options.eye);
    markFallen(sprites, scene, expeditionIn(scene).modeState.heroes, options, colours);
    markWorn(sprites, scene, seconds, colours, options);
  },
};

// The words that stand in the arena, on every device.

import { Group } from 'three';
import type { MatchScene } from '../../../match/session.ts';
import type { ModeSigns } from '../../../render/mode-view.ts';
import type { RenderView } from '../../../render/render-view.ts';
import { handOf, isInside, type ViewOptions } from '../../../render/view-options.ts';
import { ticksUntilReady } from '../../../sim/abilities/casting.ts';
import { addScaled, copy, distance, heading, vec3, yawTowards } from '../../../sim/math/vec3.ts';
import { positionOf } from '../../../sim/modes/expedition/offers.ts';
import { type ExpeditionWorld, MAX_OFFERS, type Offer } from '../../../sim/modes/expedition/state.ts';
import { leaderOf } from '../../../sim/modes/expedition/votes.ts';
import { NONE } from '../../../sim/specs.ts';
import { SignBatch } from '../../../ui/panels/sign-batch.ts';
import { THEME } from '../../../ui/panels/theme.ts';
import { secondsIn } from '../../../ui/text/wording.ts';
import { offerNear } from '../hud/cues.ts';
import { isShownTo, refusalWords, votersFor, wordsOf } from '../hud/offer-words.ts';
import { amuletSideOf, gesturedSpellOf } from '../hud/reach.ts';
import { taleOf } from '../hud/tale.ts';
import { expeditionIn } from '../scene.ts';
import { Label, showSign, standSign, Tag } from './label.ts';
import { TaleBoard } from './tale-board.ts';
import { wearerIn } from './worn.ts';

/** A label keeps its size in the view, up to where it would meet its neighbour's. */
const LABEL = { widthPerMetre: 0.27, mostMetres: 2.1, mostOverGate: 3.8 };
const FOOT_METRES = { gate: 3.5, weapon: 2, other: 1.65 };
/** A screen's camera looks down, and would lose a sign over the arch, so there it hangs before it. */
const BEFORE_GATE_METRES = { foot: 1.9, out: 0.9 };
/** From how far off a label shows. */
const SEEN_METRES = { gate: 24, secret: 4, other: 11 };
const RELIC = { seconds: 1.3, risingMetres: 0.2, widthPerMetre: 0.24, aheadMetres: 1.4 };

const _foot = vec3();
const _way = vec3();

export class ExpeditionSigns implements ModeSigns {
  private readonly batch = new SignBatch();
  readonly root = this.batch.root;
  private readonly labels = Array.from({ length: MAX_OFFERS }, () => new Label());
  private readonly board = new TaleBoard();
  private readonly relicTag = new Tag();
  private readonly spellTag = new Tag();
  private readonly faces = [...this.labels, this.board, this.relicTag, this.spellTag].map(({ face }) => face);
  private readonly holders = [new Group().add(...this.faces)];
  private relicAge = RELIC.seconds;

  update(scene: MatchScene, elapsedSeconds: number, options: ViewOptions, view: RenderView): void {
    const world = expeditionIn(scene);
    for (const [at, offer] of world.modeState.offers.entries())
      this.drawLabel(this.labels[at], scene, world, offer, view);
    this.board.draw(
      world,
      view.isStereo ? taleOf(world, scene.you) : null,
      options.eye,
      world.fighters[Math.max(0, scene.you)].yaw,
    );
    this.drawRelic(scene, elapsedSeconds, options, view);
    this.drawSpell(scene, world, options);
    this.holders[0].visible = !options.arenaOnly;
    this.batch.gather(this.holders, view.frustum);
  }

  dispose(): void {
    this.batch.dispose();
    for (const { texture } of this.faces) texture.dispose();
  }

  private drawLabel(label: Label, scene: MatchScene, world: ExpeditionWorld, offer: Offer, view: RenderView): void {
    const { you, poses } = scene;
    const isGate = offer.kind === 'gate';
    label.face.visible =
      offer.kind !== 'none' &&
      distance(poses[you]?.feet ?? view.eye, positionOf(world, offer)) <
        SEEN_METRES[isGate ? 'gate' : offer.secret ? 'secret' : 'other'] &&
      isShownTo(world, you, offer) &&
      // On a screen the player's own head would hide it, and the cue says the same.
      (view.isStereo || you === NONE || offerNear(world, world.fighters[you]) !== offer);
    if (!label.face.visible) return;
    const words = wordsOf(world, offer);
    const refusal = you === NONE ? undefined : refusalWords(world, world.fighters[you], offer)?.[0];
    const { stage, voteEndTicks } = world.modeState;
    const isCounting = stage !== 'leaving' && leaderOf(world) === offer;
    const votes = votersFor(scene, offer) + (isCounting ? ` · ${secondsIn(voteEndTicks - world.fightTicks)}` : '');
    // A sealed gate still says what it leads to, and a choice what it is for.
    const told = isGate && refusal ? { ...words, sort: `${words.sort} · ${words.terms}` } : words;
    label.paint(
      offer.kind === 'choice' ? words : { ...told, terms: refusal ?? words.terms },
      refusal !== undefined,
      votes,
    );
    copy(_foot, positionOf(world, offer)).y +=
      FOOT_METRES[isGate ? 'gate' : offer.kind === 'weapon' ? 'weapon' : 'other'];
    if (isGate && !view.isStereo) {
      const gate = positionOf(world, offer);
      addScaled(_foot, gate, heading(_way, yawTowards(gate, view.eye)), BEFORE_GATE_METRES.out).y +=
        BEFORE_GATE_METRES.foot;
    }
    const most = isGate ? LABEL.mostOverGate : LABEL.mostMetres;
    showSign(label.face, _foot, LABEL.widthPerMetre, most, view);
  }

  /** The name of the player's relic that has just acted rises beside them, under their line of sight. */
  private drawRelic(scene: MatchScene, elapsedSeconds: number, options: ViewOptions, view: RenderView): void {
    const { world, you, poses, events } = scene;
    const { relicTag: tag } = this;
    const acted = events.findLast(({ kind, target }) => kind === 'relic' && target === you);
    this.relicAge = acted ? 0 : this.relicAge + elapsedSeconds;
    if (acted) tag.paint(world.content.relics[acted.detail].name, THEME.sky);
    tag.face.visible = this.relicAge < RELIC.seconds && poses[you]?.present === true;
    if (!tag.face.visible) return;
    if (!isInside(scene, options, you)) copy(_foot, poses[you].hips);
    else addScaled(_foot, options.eye, heading(_way, world.fighters[you].yaw + 0.35, -0.3), RELIC.aheadMetres);
    if (!options.still) _foot.y += (RELIC.risingMetres * this.relicAge) / RELIC.seconds;
    showSign(tag.face, _foot, RELIC.widthPerMetre, LABEL.mostMetres, view);
  }

  private drawSpell(scene: MatchScene, world: ExpeditionWorld, options: ViewOptions): void {
    const { spellTag: tag } = this;
    const self = wearerIn(scene, options);
    const spell = self && gesturedSpellOf(world, self);
    tag.face.visible = Boolean(spell);
    if (!self || !spell) return;
    const wait = secondsIn(ticksUntilReady(world, self, spell.slot));
    tag.paint(wait > 0 ? `${spell.name} in ${wait}` : spell.name, wait > 0 ? THEME.muted : THEME.gold);
    copy(_foot, handOf(scene, options, self.id, amuletSideOf(world, self))).y -= 0.13;
    standSign(tag.face, _foot, 0.2, options.eye);
  }
}

// Every offer as a thing in the world. What a hand takes hold of floats, and what it is about stands under or round it.
import { Matrix4, Vector3 } from 'three';
import type { EffectPalette } from '../../../content/palettes.ts';
import type { MatchScene } from '../../../match/session.ts';
import { addGear, opacityOfOffer, spinOver } from '../../../render/coop/offer-models.ts';
import type { FigureBatch } from '../../../render/figures/figure-batch.ts';
import { Finish } from '../../../render/figures/finish.ts';
import type { TokenName } from '../../../render/models/tokens.ts';
import { itemMesh, tokenMeshes } from '../../../render/workshop/stock.ts';
import type { Vec3 } from '../../../sim/math/vec3.ts';
import { offersOf, onArc } from '../../../sim/modes/expedition/offers.ts';
import { type ExpeditionWorld, islandOf, type Offer } from '../../../sim/modes/expedition/state.ts';
import type { RelicSpec } from '../../../sim/specs.ts';
import { isShownTo, wayOf } from '../hud/offer-words.ts';
import { expeditionIn } from '../scene.ts';

/** The teams' colours paint what varies: a school's tomes, the stones of a scene, and gems. */
const TEAMS = { schools: [0, 9, 4], choices: [1, 3, 0, 4], gems: [0, 1, 3, 4, 9, 10, 11, 8] } as const;
const ITEM_METRES = 0.2;
/** Between the way on and the nearest of the wares. */
const FIRE_DEGREES = -23;

const _finish = new Finish();
const _frame = new Matrix4();
const _scale = new Vector3();

export const campfireOf = (world: ExpeditionWorld): Vec3 => onArc(islandOf(world).landing, FIRE_DEGREES);

export const teamOfSchool = (school: number): number => TEAMS.schools[school % TEAMS.schools.length];

/** One that sharpens blows is a fang, one that answers them a medallion, and any other a jewel. */
function tokenOfRelic({ factors, trigger }: RelicSpec): TokenName {
  if (factors.length > 0) return factors[0].side === 'deals' ? 'fang' : 'medallion';
  return trigger && ['hurt', 'parry', 'block', 'down'].includes(trigger.on) ? 'medallion' : 'jewel';
}

function addToken(batch: FigureBatch, name: TokenName, team: number): void {
  _finish.team = team;
  batch.add(tokenMeshes()[name], _finish, _frame);
}

/** A gate holds up a sample of what its island promises. */
function addPromise(batch: FigureBatch, world: ExpeditionWorld, offer: Offer): void {
  const { content } = world;
  const { reward } = wayOf(world, offer);
  if (reward === 'weapon') addGear(batch, content, { type: reward, spec: content.fighters[0].weapon }, _finish, _frame);
  else if (reward === 'armour') addGear(batch, content, { type: reward, spec: 0 }, _finish, _frame);
  else addToken(batch, reward === 'spell' ? 'tome' : 'jewel', TEAMS.gems[3]);
}

function addFloating(batch: FigureBatch, world: ExpeditionWorld, offer: Offer): void {
  const { content, objects } = world;
  const { kind, value } = offer;
  if (kind === 'gate') addPromise(batch, world, offer);
  else if (kind === 'choice') addToken(batch, 'die', TEAMS.choices[value % TEAMS.choices.length]);
  else if (kind === 'spell') addToken(batch, 'tome', teamOfSchool(content.spells[value].school));
  else if (kind === 'relic')
    addToken(batch, tokenOfRelic(content.relics[value]), TEAMS.gems[value % TEAMS.gems.length]);
  else if (kind === 'embers') addToken(batch, 'embers', 0);
  else if (kind === 'item')
    batch.add(itemMesh(content.items[value]), _finish, _frame.scale(_scale.setScalar(ITEM_METRES)));
  else if (kind !== 'onward') addGear(batch, content, objects[offer.object], _finish, _frame);
}

function stand(batch: FigureBatch, name: TokenName, { x, y, z }: Vec3, yaw: number, opacity: number): void {
  batch.add(tokenMeshes()[name], _finish.reset(0).faded(opacity), _frame.makeRotationY(yaw).setPosition(x, y, z));
}

export function drawOffers(batch: FigureBatch, scene: MatchScene, seconds: number, { holy }: EffectPalette): void {
  const world = expeditionIn(scene);
  const isCamp = world.modeState.stage === 'camp';
  if (isCamp) stand(batch, 'campfire', campfireOf(world), 0, 1);
  for (const offer of offersOf(world)) {
    const { position, yaw } = world.objects[offer.object];
    const opacity = opacityOfOffer(scene, position);
    if (offer.kind === 'gate') stand(batch, 'gate', position, yaw, 1);
    else if (offer.kind === 'onward') stand(batch, 'signpost', position, yaw, opacity);
    else if (offer.kind === 'choice' || (isCamp && offer.kind !== 'weapon'))
      stand(batch, 'stone', position, yaw, opacity);
    if (!isShownTo(world, scene.you, offer)) continue;
    _finish.reset(0).glowing(holy, 0.2).faded(opacity);
    spinOver(_frame, position, seconds);
    addFloating(batch, world, offer);
  }
}

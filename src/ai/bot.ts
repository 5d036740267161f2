// The bots' tick, in the order that it runs. Each system is a function over plain records, with no memory of its own.
// Perception comes first, and is the only one that is given the world.
import type { Intent } from '../sim/intent.ts';
import { vec3 } from '../sim/math/vec3.ts';
import { isInArena } from '../sim/state/fighter.ts';
import { styleOf, type World } from '../sim/state/world.ts';
import { type Arms, armsCodec, embody } from './arms/embody.ts';
import type { Character } from './character.ts';
import { choosePlan } from './choice/choice.ts';
import { conduct } from './conduct/conduct.ts';
import { takeUpDuty } from './conduct/duty.ts';
import { habitsShape } from './habits.ts';
import { mindCodec } from './mind.ts';
import { moodOf, restingMoraleOf, weighMorale } from './morale.ts';
import { bakeAhead } from './navigation/mesh.ts';
import { remember } from './senses/memory.ts';
import { perceive, survey } from './senses/perception.ts';
import { isEnemy, leastStartupOf, type Situation } from './situation.ts';
import { grantPermits } from './squad/permits.ts';

export interface Bot extends Situation {
  /** By index into `Content.fighters`, the character that it takes on with a kind of enemy. */
  readonly characters: readonly (Character | null)[];
  /** Null unless it fights through poses, as a VR player does. */
  readonly arms: Arms | null;
}

const BLANK = mindCodec.create();

export function createBot(
  world: World,
  id: number,
  character: Character,
  seed: number,
  characters: Bot['characters'] = [],
  vr = false,
): Bot {
  const mind = Object.assign(mindCodec.create(), { seed });
  return {
    self: world.fighters[id],
    content: world.content,
    objects: world.objects,
    arena: world.arena,
    beat: null,
    belt: [],
    deadLines: 0,
    foeDeadLines: 0,
    style: styleOf(world),
    mode: world.mode,
    mind,
    character,
    tick: 0,
    active: false,
    terrain: world.arena.whole,
    safeTerrain: world.arena.whole,
    grip: 1,
    field: { position: vec3(), radius: 0 },
    allyInLine: false,
    peril: { position: vec3(), radius: 0 },
    incoming: { attack: 0, ticks: 0 },
    handAction: 'grab',
    aware: false,
    foeAt: vec3(),
    foeMetres: 0,
    foeYaw: 0,
    stopped: 'nothing',
    claim: 0,
    characters,
    arms: vr ? armsCodec.create() : null,
  };
}

/** Writes each bot's intent to its fighter's slot in `intents`. */
export function think(intents: readonly Intent[], bots: readonly Bot[], world: World): void {
  if (bots.length > 0) bakeAhead(world);
  survey(world);
  for (const bot of bots) takeIn(bot, world);
  grantPermits(bots);
  for (const bot of bots) intend(intents[bot.self.id], bot);
}

function takeIn(bot: Bot, world: World): void {
  // On a new island all that it knew of places is wrong.
  if (bot.mind.island !== world.island) bot.mind.awake = false;
  wake(bot);
  bot.mind.island = world.island;
  perceive(bot, world);
  if (!bot.mind.awake) return;
  remember(bot);
  weighMorale(bot);
}

/** Resets the mind whenever its fighter spawns or leaves the arena. */
function wake(bot: Bot): void {
  const { self, mind } = bot;
  bot.character = bot.characters[self.spec] ?? bot.character;
  if (mind.awake === isInArena(self)) return;
  const { seed, habits } = mind;
  // What it has learnt outlasts a fall, but an enemy's slot goes to a newcomer.
  if (!isEnemy(bot)) mind.habits = habitsShape.create();
  mindCodec.copy(mind, BLANK);
  mind.seed = seed;
  mind.habits = habits;
  mind.awake = isInArena(self);
  mind.morale = restingMoraleOf(bot.character);
  mind.tally.hits = self.score.hits;
  mind.tally.blocks = self.score.blocks;
  mind.tally.parries = self.score.parries;
  mind.tally.damageTaken = self.score.damageTaken;
  takeUpDuty(bot);
}

function intend(intent: Intent, bot: Bot): void {
  if (bot.active) choosePlan(bot);
  conduct(intent.controls, bot);
  intent.mood = moodOf(bot);
  intent.abstains = bot.mind.prize.kind === 'goal';
  intent.leastStartupTicks = leastStartupOf(bot);
  if (bot.arms) embody(intent, bot.arms, bot);
  mindCodec.round(bot.mind);
}

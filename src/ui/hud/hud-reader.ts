import type { MatchScene } from '../../match/session.ts';
import { ticksUntilReady } from '../../sim/abilities/casting.ts';
import { distance } from '../../sim/math/vec3.ts';
import { isRiding } from '../../sim/objects/vehicles/vehicle.ts';
import { isScored } from '../../sim/rules/standings.ts';
import { ABILITY_SLOTS, NONE } from '../../sim/specs.ts';
import { type Fighter, isInArena, MAX_STAMINA } from '../../sim/state/fighter.ts';
import { abilityIn, forbids, specOf } from '../../sim/state/world.ts';
import { fighterName, isListed } from '../text/participants.ts';
import { teamInk } from '../text/team-colour.ts';
import { secondsIn } from '../text/wording.ts';
import { iconOf } from './ability-icons.ts';
import { Announcer, bannerFor, callOutFor } from './announcer.ts';
import { CueReader } from './cue-reader.ts';
import { type AbilityHud, type FighterHud, type Hud, inHundredths, NO_CUE } from './hud.ts';
import type { ModeHud } from './mode-hud.ts';
import { SoundCues } from './sound-cues.ts';
import { readStanding } from './standing-reader.ts';

const NO_BANS = [] as const;
const HINT_SECONDS = 10;
/** A mode's enemies come from every side, and one this near has to be seen. */
const CLOSING_METRES = 10;

function isUnderAttack({ world, you, events }: MatchScene): boolean {
  for (const { kind, target } of events) if (kind === 'hit' && target === you) return true;
  const { position } = world.fighters[you];
  for (const other of world.fighters) {
    if (isInArena(other) && specOf(world, other).enemy && distance(other.position, position) < CLOSING_METRES)
      return true;
  }
  return false;
}

const createFighterHud = (id: number): FighterHud => ({
  id,
  name: '',
  colour: '',
  you: false,
  percent: 0,
  stocks: null,
  points: null,
  goal: null,
  limit: null,
  down: false,
  stamina: 1,
  eliminated: false,
  away: false,
  changes: 0,
});

function readFighter(out: FighterHud, fighter: Fighter, scene: MatchScene): void {
  const { world, you, events } = scene;
  const { stocks } = world.rules;
  out.name = fighterName(scene, fighter.id);
  out.colour = teamInk(world, fighter.team);
  out.you = fighter.id === you;
  out.percent = Math.floor(fighter.percent);
  out.stocks = stocks > 0 || world.suddenDeath ? fighter.stocks : null;
  out.points = isScored(world) && !world.suddenDeath ? world.mode.pointsOf(world, fighter) : null;
  out.goal = world.mode.race?.points ?? null;
  out.limit = world.mode.percentLimit ?? null;
  out.down = fighter.status === 'down';
  out.stamina = inHundredths(fighter.stamina / MAX_STAMINA);
  out.eliminated = out.stocks === 0 && world.mode.category !== 'coop';
  for (const { kind, attacker, target } of events) {
    if (out.goal === null ? kind === 'hit' && target === fighter.id : kind === 'touch' && attacker === fighter.id)
      out.changes++;
  }
}

function readAbilities(out: AbilityHud[], { world, you }: MatchScene): void {
  const afoot = you !== NONE && world.fighters[you].status !== 'vacant' && !isRiding(world.fighters[you]);
  out.length = afoot && !forbids(world, 'abilities') ? ABILITY_SLOTS.length : 0;
  for (let slot = 0; slot < out.length; slot++) {
    const ability = abilityIn(world, world.fighters[you], slot);
    const ticks = ticksUntilReady(world, world.fighters[you], slot);
    out[slot] ??= { name: '', icon: '', readyFraction: 1, waitSeconds: 0 };
    if (out[slot].name !== ability?.name) out[slot].icon = ability ? iconOf(world.content, ability) : '';
    out[slot].name = ability?.name ?? '';
    out[slot].readyFraction =
      ticks > 0 ? Math.min(0.99, inHundredths(1 - ticks / (ability?.cooldownTicks || ticks))) : 1;
    out[slot].waitSeconds = secondsIn(ticks);
  }
}

/** Keeps a `Hud` up to date with one match. */
export class HudReader {
  readonly hud: Hud = {
    fighters: [],
    abilities: [],
    standing: { title: '', urgent: false, detail: '', teams: [], champion: '', championHealth: 0 },
    cue: NO_CUE,
    banner: null,
    callOut: null,
    soundCue: null,
    bans: NO_BANS,
    hint: false,
    hintIsInTheWay: false,
    notices: [],
    hidesKeys: false,
    link: null,
    frameStats: null,
  };
  readonly soundCues = new SoundCues();
  /** The fighters whose players are away, which only a room knows. */
  awayIds: readonly number[] = [];
  private readonly modeHud?: ModeHud;
  private readonly banners: Announcer;
  private readonly callOuts: Announcer;
  private readonly cues: CueReader;
  private readonly records: FighterHud[] = [];
  private seconds = 0;

  constructor(modeHud?: ModeHud) {
    this.modeHud = modeHud;
    this.banners = new Announcer((event, scene) => bannerFor(event, scene, modeHud));
    this.callOuts = new Announcer((event, scene) => callOutFor(event, scene, modeHud));
    this.cues = new CueReader(modeHud);
  }

  update(scene: MatchScene, elapsedSeconds: number): void {
    const { hud } = this;
    const playedSeconds = scene.world.frozen ? 0 : elapsedSeconds;
    this.seconds += playedSeconds;
    hud.bans = scene.world.mode.bans ?? NO_BANS;
    hud.hint = scene.you !== NONE && !hud.hidesKeys && this.seconds < HINT_SECONDS;
    hud.hintIsInTheWay ||= hud.hint && isUnderAttack(scene);
    hud.banner = this.banners.update(scene, playedSeconds);
    hud.callOut = this.callOuts.update(scene, playedSeconds);
    readAbilities(hud.abilities, scene);
    readStanding(hud.standing, scene.world);
    this.modeHud?.readStanding?.(hud.standing, scene);
    hud.cue = this.cues.read(scene);
    hud.fighters.length = 0;
    for (const fighter of scene.world.fighters) {
      if (!isListed(scene.world, fighter)) continue;
      this.records[fighter.id] ??= createFighterHud(fighter.id);
      readFighter(this.records[fighter.id], fighter, scene);
      this.records[fighter.id].away = this.awayIds.includes(fighter.id);
      hud.fighters.push(this.records[fighter.id]);
    }
  }
}

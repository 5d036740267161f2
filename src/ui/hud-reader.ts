import type { Scene } from '../host/session.ts';
import { NONE } from '../sim/specs.ts';
import { type Fighter, MAX_STAMINA } from '../sim/state/fighter.ts';
import { Announcer, bannerFor, callOutFor } from './announcer.ts';
import type { FighterHud, Hud } from './hud.ts';
import { teamInk } from './team-colour.ts';

const HINT_SECONDS = 10;

const createFighterHud = (id: number): FighterHud => ({
  id,
  name: '',
  colour: '',
  you: false,
  percent: 0,
  stocks: null,
  stamina: 1,
  eliminated: false,
  hitsTaken: 0,
});

function readFighter(out: FighterHud, fighter: Fighter, { world, seats, you, events }: Scene): void {
  out.name = seats[fighter.id].name;
  out.colour = teamInk(world, fighter.team);
  out.you = fighter.id === you;
  out.percent = Math.floor(fighter.percent);
  out.stocks = world.rules.stocks > 0 ? fighter.stocks : null;
  out.stamina = Math.round((100 * fighter.stamina) / MAX_STAMINA) / 100;
  out.eliminated = out.stocks === 0;
  for (const { kind, target } of events) if (kind === 'hit' && target === fighter.id) out.hitsTaken++;
}

/** Keeps a `Hud` up to date with one match. */
export class HudReader {
  readonly hud: Hud = {
    fighters: [],
    banner: null,
    callOut: null,
    hint: false,
    notices: [],
    lesson: null,
    room: null,
    link: null,
  };
  private readonly banners = new Announcer(bannerFor);
  private readonly callOuts = new Announcer(callOutFor);
  private readonly records: FighterHud[] = [];
  private seconds = 0;

  update(scene: Scene, elapsedSeconds: number): void {
    const { hud } = this;
    const playedSeconds = scene.world.frozen ? 0 : elapsedSeconds;
    this.seconds += playedSeconds;
    hud.hint = scene.you !== NONE && !hud.lesson && this.seconds < HINT_SECONDS;
    hud.banner = this.banners.update(scene, playedSeconds);
    hud.callOut = this.callOuts.update(scene, playedSeconds);
    hud.fighters.length = 0;
    for (const fighter of scene.world.fighters) {
      if (fighter.status === 'vacant') continue;
      this.records[fighter.id] ??= createFighterHud(fighter.id);
      readFighter(this.records[fighter.id], fighter, scene);
      hud.fighters.push(this.records[fighter.id]);
    }
  }
}

import type { CueKeys } from '../../settings/bindings/controls-help.ts';
import { adviceIn } from '../hud/cue-reader.ts';
import type { AbilityHud, Cue, Standing, TeamHud } from '../hud/hud.ts';
import { element, textOf, visibilityOf, whenChanged } from './element.ts';
import './standing.css';

/** A part of the HUD, which writes to the page only what has changed. */
interface Part<Shown extends unknown[]> {
  readonly root: HTMLElement;
  draw(...shown: Shown): void;
}

function createMeter(): Part<[fraction: number | null]> {
  const fill = element('i');
  const root = element('span', 'bar meter', fill);
  const draw = whenChanged((fraction: number | null) => {
    root.hidden = fraction === null;
    fill.style.scale = `${fraction ?? 0} 1`;
  });
  return { root, draw };
}

function createTeam(): Part<[TeamHud | undefined]> {
  const [name, total] = [element('small'), element('b', 'total')];
  const root = element('span', 'team', name, total);
  const [show, setName] = [visibilityOf(root), textOf(name)];
  const setTotal = whenChanged((value: number) => total.replaceChildren(`${value}`));
  const setColour = whenChanged((colour: string) => root.style.setProperty('--team', colour));
  const draw = (team: TeamHud | undefined): void => {
    show(team !== undefined);
    if (!team) return;
    setName(team.name);
    setTotal(team.total);
    setColour(team.colour);
  };
  return { root, draw };
}

/** The clock or the wave, with the teams on either side of it and a champion's health below. */
export function createStanding(): Part<[Standing]> {
  const [title, detail, champion] = [element('b'), element('small'), element('span')];
  const teams = [createTeam(), createTeam(), createTeam(), createTeam()];
  const health = createMeter();
  const heading = element('span', 'heading', title, detail);
  const boss = element('span', 'champion', champion, health.root);
  const root = element('div', 'standing', teams[2].root, teams[0].root, heading, teams[1].root, teams[3].root, boss);
  const [setTitle, setDetail, setChampion] = [title, detail, champion].map(textOf);
  const [show, showHeading, showBoss] = [root, heading, boss].map(visibilityOf);
  const setUrgent = whenChanged((urgent: boolean) => heading.classList.toggle('urgent', urgent));
  const draw = (standing: Standing): void => {
    show(standing.title !== '' || standing.teams.length > 0);
    showHeading(standing.title !== '');
    showBoss(standing.champion !== '');
    setTitle(standing.title);
    setDetail(standing.detail);
    setUrgent(standing.urgent);
    setChampion(standing.champion);
    health.draw(standing.championHealth);
    for (let at = 0; at < teams.length; at++) teams[at].draw(standing.teams[at]);
  };
  return { root, draw };
}

export function createCue(): Part<[Cue, CueKeys]> {
  const [title, advice, meter] = [element('strong'), element('span'), createMeter()];
  const root = element('div', 'cue', title, advice, meter.root);
  root.role = 'status';
  const [show, setTitle, setAdvice] = [visibilityOf(root), textOf(title), textOf(advice)];
  const setTone = whenChanged((tone: Cue['tone']) => root.setAttribute('data-tone', tone));
  const draw = (cue: Cue, keys: CueKeys): void => {
    show(cue.title !== '');
    setTitle(cue.title);
    setAdvice(adviceIn(cue.advice, keys));
    setTone(cue.tone);
    meter.draw(cue.fraction);
  };
  return { root, draw };
}

function createAbility(): Part<[AbilityHud, key: string]> {
  const [key, name, wait] = [element('kbd'), element('span'), element('b', 'wait')];
  const root = element('li', '', key, name, wait);
  const [setKey, setName] = [key, name].map(textOf);
  const setFraction = whenChanged((fraction: number) => root.style.setProperty('--ready', `${fraction}`));
  const setWait = whenChanged((seconds: number) => {
    wait.textContent = seconds > 0 ? `${seconds}` : '';
    root.classList.toggle('cooling', seconds > 0);
  });
  const draw = (ability: AbilityHud, label: string): void => {
    setKey(label);
    setName(ability.name);
    setFraction(ability.readyFraction);
    setWait(ability.waitSeconds);
  };
  return { root, draw };
}

/** `keys` is null on a touch screen, whose own button shows them. */
export function createAbilityBar(): Part<[readonly AbilityHud[], keys: readonly string[] | null]> {
  const slots = [createAbility(), createAbility(), createAbility(), createAbility()];
  const root = element('ul', 'abilities', ...slots.map((slot) => slot.root));
  const show = visibilityOf(root);
  const draw = (abilities: readonly AbilityHud[], keys: readonly string[] | null): void => {
    show(keys !== null && abilities.length > 0);
    if (keys) for (let at = 0; at < abilities.length; at++) slots[at].draw(abilities[at], keys[at]);
  };
  return { root, draw };
}

import { AWAY, type FighterHud, headlineOf, LOW_STAMINA } from '../hud/hud.ts';
import { signed } from '../text/wording.ts';
import { element, textOf, whenChanged } from './element.ts';
import { prefersReducedMotion } from './motion.ts';

/** More stocks than this are shown as a number. */
const MAX_PIPS = 5;

const PUNCH: Keyframe[] = [
  { transform: 'scale(1.6) rotate(-7deg)' },
  { transform: 'scale(0.94) rotate(2deg)', offset: 0.55 },
  { transform: 'none' },
];

export interface FighterCard {
  readonly root: HTMLElement;
  draw(fighter: FighterHud): void;
}

export function createFighterCard(): FighterCard {
  const name = element('span', 'name');
  const stocks = element('span', 'stocks');
  const number = element('span');
  const unit = element('small');
  const points = element('span', 'points');
  const percent = element('span', 'percent', number, unit);
  const danger = element('i');
  const stamina = element('i');
  const bars = [element('span', 'bar danger', danger), element('span', 'bar stamina', stamina)];
  const root = element('li', 'card', name, stocks, points, percent, ...bars);
  stocks.role = 'img';

  const setName = textOf(name);
  const setColour = whenChanged((colour: string) => root.style.setProperty('--team', colour));
  const setYou = whenChanged((you: boolean) => root.classList.toggle('you', you));
  const setEliminated = whenChanged((out: boolean) => root.classList.toggle('eliminated', out));
  const setAway = whenChanged((away: boolean) => root.classList.toggle('away', away));
  const setFigure = whenChanged((value: number | string) => {
    number.textContent = `${value}`;
  });
  const setUnit = whenChanged((of: number | null) => {
    unit.textContent = of === null ? '%' : `/${of}`;
  });
  const setHeat = whenChanged((colour: string) => root.style.setProperty('--danger', colour));
  const setBar = whenChanged((fraction: number) => {
    danger.style.scale = `${fraction} 1`;
  });
  const setStamina = whenChanged((fraction: number) => {
    stamina.style.scale = `${fraction} 1`;
    stamina.classList.toggle('low', fraction < LOW_STAMINA);
  });
  const setStocks = whenChanged((count: number | null) => {
    stocks.hidden = count === null;
    if (count === null) return;
    stocks.setAttribute('aria-label', `Stocks: ${count}`);
    if (count > MAX_PIPS) stocks.replaceChildren(element('i', 'pip'), `${count}`);
    else stocks.replaceChildren(...Array.from({ length: count }, () => element('i', 'pip')));
  });
  const setPoints = whenChanged((count: number | null) => {
    points.hidden = count === null;
    points.textContent = signed(count ?? 0);
  });
  const setDefender = whenChanged((defender: boolean) => root.classList.toggle('defender', defender));
  const setDown = whenChanged((down: boolean) => root.classList.toggle('down', down));
  const setChanges = whenChanged((changes: number) => {
    if (changes > 0 && !prefersReducedMotion()) percent.animate(PUNCH, { duration: 280, easing: 'ease-out' });
  });

  return {
    root,
    draw(fighter) {
      setName(fighter.name);
      setColour(fighter.colour);
      setYou(fighter.you);
      setEliminated(fighter.eliminated);
      const { figure, of, fraction, colour } = headlineOf(fighter);
      setAway(fighter.away);
      setFigure(fighter.away ? AWAY : figure);
      setUnit(of);
      setHeat(colour);
      setBar(fraction);
      setStamina(fighter.stamina);
      setStocks(fighter.stocks);
      setPoints(fighter.goal === null ? fighter.points : null);
      setDefender(fighter.limit !== null);
      setDown(fighter.down);
      setChanges(fighter.changes);
    },
  };
}

// Seats, as tests/support/pupils.js means them, at the real controls of each device.
import { STEP_TITLES } from '../../support/pupils.js';
import { scripted } from './motion.js';

/** The colour of the board's heading once its step has been passed. */
const PASSED_INK = '#7be495';

function seatAt(game, hz, card, work) {
  return {
    card,
    async look() {
      const { fighters, you, events } = await game.snapshot();
      const windUps = events.findLast(({ kind, attacker }) => kind === 'windUp' && attacker !== you)?.tick ?? 0;
      return { me: fighters[you], dummy: fighters[1 - you], windUps };
    },
    wait: (seconds) => game.step(Math.max(1, Math.round(seconds * hz)), { hz }),
    hold: (name) => work(name, true),
    release: (name) => work(name, false),
  };
}

const flatCard = (game) => () =>
  game.page.evaluate(() => {
    const card = document.querySelector('.lesson');
    if (window.clangor.snapshot().phase === 'over') return null;
    return { title: card.querySelector('h2').textContent, passed: card.matches('.passed'), text: card.textContent };
  });

const KEYS = {
  forward: 'KeyW',
  back: 'KeyS',
  right: 'KeyD',
  guard: 'KeyC',
  hand: 'Tab',
  jump: 'Space',
  dash: 'ShiftLeft',
};
const MOUSE_BUTTONS = { light: 'left', heavy: 'right' };

export const desktopSeat = (game) =>
  seatAt(game, 30, flatCard(game), (name, down) => {
    const way = down ? 'down' : 'up';
    return KEYS[name] ? game.page.keyboard[way](KEYS[name]) : game.page.mouse[way]({ button: MOUSE_BUTTONS[name] });
  });

const TILTS = { forward: [0, -50], back: [0, 50], right: [50, 0] };

/** It touches only what the lesson is pointing at. */
export function touchSeat(game) {
  const fingers = new Map();
  async function middleOf(selector) {
    const { x, y, width, height } = await game.page.locator(selector).boundingBox({ timeout: 5000 });
    return { x: x + width / 2, y: y + height / 2 };
  }
  async function flick(rightPixels) {
    const finger = { id: 1, ...(await middleOf('.taught[aria-label="Abilities"]')) };
    await game.touch('touchStart', finger);
    await game.touch('touchMove', { ...finger, x: finger.x + rightPixels });
    await game.touch('touchEnd');
  }
  const seat = seatAt(game, 30, flatCard(game), async (name, down) => {
    if (!down) {
      await game.touch('touchEnd', fingers.get(name));
      fingers.delete(name);
      return;
    }
    const tilt = TILTS[name];
    const at = await middleOf(tilt ? '.stick-zone.taught' : `.taught[aria-label="${name}" i]`);
    fingers.set(name, { id: tilt ? 0 : 1, ...at });
    await game.touch('touchStart', ...fingers.values());
    if (!tilt) return;
    fingers.set(name, { id: 0, x: at.x + tilt[0], y: at.y + tilt[1] });
    await game.touch('touchMove', ...fingers.values());
  });
  return { ...seat, flick };
}

export function headsetSeat(game) {
  async function card() {
    if ((await game.snapshot()).phase === 'over') return null;
    const words = await game.page.evaluate(() => window.rig.lettering());
    const { text: title, ink } = words.findLast(({ text }) => STEP_TITLES.includes(text));
    return { title, passed: ink === PASSED_INK, text: words.map(({ text }) => text).join(' ') };
  }
  function work(name, down) {
    if (name === 'forward') return game.tilt('left', 0, Number(down));
    if (name.endsWith('Grip')) return game.squeeze(name.replace('Grip', ''), Number(down));
    return game.page.evaluate(
      ([button, value]) => window.rig.device.controllers.right.updateButtonValue(button, value),
      [name === 'jump' ? 'a-button' : 'b-button', Number(down)],
    );
  }
  return { ...seatAt(game, 90, card, work), perform: (seconds, at) => game.perform(scripted(seconds, at)) };
}

// What a player in the emulated Quest does with their eyes and their pointing hand.

import { holding } from './motion.js';

/** The colour of the button under a ray. */
const POINTED_PLATE = '#6fe0ff';

/** Opens the game, enters VR and stands at ease. */
export async function openInVR(open, query, options) {
  const game = await open(query, { vr: true, ...options });
  await game.enterVR();
  await game.perform(holding(0.3));
  return game;
}

/** Everything that was last painted in the headset, as one line. */
export const wordsIn = (game) =>
  game.page.evaluate(() =>
    window.rig
      .lettering()
      .map(({ text }) => text)
      .join(' '),
  );

/** The middle of the menu, then its other columns of buttons, then the arrows of its choices. */
const COLUMNS = [0.02, -0.24, 0.24, 0.32, -0.05];

/**
 * Sweeps a controller's ray down the menu until the button with `label` lights up: in each of its columns, or only
 * `rightRadians` off its middle. `beside` is the label of the row that it must be in.
 */
export async function pointAt(game, label, { hand = 'right', rightRadians, beside } = {}) {
  const found = await game.page.evaluate(
    async ({ label, hand, columns, beside, lit }) => {
      const { rig } = window;
      const { position, quaternion } = rig.device;
      const controller = rig.device.controllers[hand];
      const isInRow = (y) => !beside || rig.lettering().some((other) => other.text === beside && other.y === y);
      // The other hand points at the floor, so that it lights nothing up.
      rig.device.controllers[hand === 'left' ? 'right' : 'left'].quaternion.set(-Math.SQRT1_2, 0, 0, Math.SQRT1_2);
      controller.position.set(position.x, position.y - 0.35, position.z);
      for (const column of columns) {
        const yaw = 2 * Math.atan2(quaternion.y, quaternion.w) - column;
        for (let pitch = 0.6; pitch > -0.4; pitch -= 0.04) {
          const [sy, cy, sp, cp] = [Math.sin(yaw / 2), Math.cos(yaw / 2), Math.sin(pitch / 2), Math.cos(pitch / 2)];
          controller.quaternion.set(cy * sp, sy * cp, -sy * sp, cy * cp);
          await rig.step(1, { goesOn: true });
          if (rig.lettering().some(({ text, plate, y }) => text === label && plate === lit && isInRow(y))) return true;
        }
      }
      return false;
    },
    { label, hand, columns: rightRadians === undefined ? COLUMNS : [rightRadians], beside, lit: POINTED_PLATE },
  );
  if (!found) throw new Error(`no "${label}" to point at among: ${await wordsIn(game)}`);
}

export async function choose(game, label, options = {}) {
  await pointAt(game, label, options);
  await game.press(options.hand ?? 'right', 'trigger');
}

/** Steps a choice or a slider on by one. */
export const stepOn = (game, label, options) => choose(game, '›', { rightRadians: 0.32, beside: label, ...options });

/** The kinds of the events so far, or of those among `kinds`. */
export async function eventKinds(game, kinds) {
  const { events } = await game.snapshot();
  return events.map(({ kind }) => kind).filter((kind) => !kinds || kinds.includes(kind));
}

/** Plays frames, and returns what each was drawn with, as `rig.view` tells it. */
export const watch = (game, frames) =>
  game.page.evaluate(async (count) => {
    const views = [];
    await window.rig.step(count, { afterFrame: () => views.push(window.rig.view()) });
    return views;
  }, frames);

/** Draws one more frame, and returns it at a small size: a list of `[red, green, blue]`. */
export const picture = (game) =>
  game.page.evaluate(async () => {
    const pen = new OffscreenCanvas(210, 100).getContext('2d');
    const afterFrame = () => {
      const { display } = window.rig;
      if (display?.isConnected) pen.setTransform(1, 0, 0, -1, 0, 100);
      pen.drawImage(display?.isConnected ? display : document.querySelector('canvas'), 0, 0, 210, 100);
    };
    await window.rig.step(1, { drawLast: true, afterFrame });
    const { data } = pen.getImageData(0, 0, 210, 100);
    return Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(at * 4, at * 4 + 3)]);
  });

/** The places at which two pictures plainly differ. */
export const differences = (a, b) =>
  a.flatMap((colour, at) => (colour.some((value, channel) => Math.abs(value - b[at][channel]) > 25) ? [at] : []));

/** Takes the vibrations since the last call. */
export const takePulses = (game) => game.page.evaluate(() => window.rig.pulses.splice(0));

export const metresBetween = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

export const putAway = (game, hand) =>
  game.page.evaluate((h) => Object.assign(window.rig.device.controllers[h], { connected: false }) && null, hand);

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, RB: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs in the page. */
export function emulateGamepad(rig) {
  const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
  rig.gamepads = [{ id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
  navigator.getGamepads = () => rig.gamepads;
}

export async function press(game, ...names) {
  for (const name of names) {
    await game.page.evaluate(async (index) => {
      for (const value of [1, 0]) {
        window.rig.gamepads[0].buttons[index].value = value;
        await window.rig.step(1);
      }
    }, BUTTONS[name]);
  }
}

/** Runs in the page. Plays all but the end of a countdown in frames ten times as long as usual, which is far less work. */
export async function hurryCountdown() {
  const LONG_FRAMES = 24;
  if (window.clangor?.snapshot().phase !== 'countdown') return;
  await window.rig.step(10, { goesOn: true });
  await window.rig.step(LONG_FRAMES, { hz: 9, goesOn: true });
}

import { expect, test } from 'vitest';
import { useStubbedPage } from '../features/online/hosting.js';
import { arrive } from '../support/visitor.js';

useStubbedPage();

const profile = (volume) => JSON.stringify({ version: 1, settings: { volume } });

test.each([
  ['a refusal', ['junk']],
  ['two refusals', ['junk', '']],
  ['the question about another', [profile(0.1)]],
])('a profile that is dropped on %s is imported', async (_, earlier) => {
  const player = arrive();
  player.press('Settings');
  await player.press('Profile');
  for (const text of [...earlier, profile(0.3)]) await player.app.onFileDropped(new File([text], 'profile.json'));
  player.press('Replace');
  expect([player.app.profile.settings.volume, player.screen.id]).toEqual([0.3, 'profile']);
});

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test as plainTest } from 'vitest';
import { bundle } from '../../scripts/gallery/bundle.js';
import { ROOT } from '../support/built-game.js';
import { findProgram, JAVASCRIPTCORE } from '../support/programs.js';
import { playReferenceMatch } from '../support/reference-match.js';
import { test } from './rig/test.js';

const jsc = findProgram(JAVASCRIPTCORE);
let code;
let inNode;

beforeAll(async () => {
  code = await bundle(join(ROOT, 'tests/support/reference-match.js'), 'reference');
  inNode = playReferenceMatch();
  expect(new Set(inNode.split(' ')).size).toBeGreaterThan(5);
});

test('a match hashes alike in Node and Chromium', async ({ browser }) => {
  const page = await browser.newPage();
  expect(await page.evaluate(`${code}; reference.playReferenceMatch()`)).toBe(inNode);
});

plainTest.skipIf(!jsc)('and in JavaScriptCore', () => {
  const folder = mkdtempSync(join(tmpdir(), 'clangor-engines-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const script = join(folder, 'match.js');
  writeFileSync(script, `${code}; print(reference.playReferenceMatch());`);
  expect(execFileSync(jsc, [script], { encoding: 'utf8' }).trim()).toBe(inNode);
});

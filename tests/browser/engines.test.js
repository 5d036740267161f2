import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test as plainTest } from 'vitest';
import { ROOT } from '../support/built-game.js';
import { findProgram, JAVASCRIPTCORE } from '../support/programs.js';
import { playReferenceMatch } from '../support/reference-match.js';
import { test } from './rig/test.js';

const jsc = findProgram(JAVASCRIPTCORE);
const outDir = mkdtempSync(join(tmpdir(), 'clangor-engines-'));
const bundle = join(outDir, 'match.js');
let inNode;

beforeAll(async () => {
  const entry = join(ROOT, 'tests/support/reference-match.js');
  const lib = { entry, name: 'reference', formats: ['iife'], fileName: () => 'match.js' };
  await build({ root: ROOT, configFile: false, logLevel: 'error', build: { lib, outDir } });
  inNode = playReferenceMatch();
  expect(new Set(inNode.split(' ')).size).toBeGreaterThan(5);
});
afterAll(() => rmSync(outDir, { recursive: true }));

test('a match hashes alike in Node and Chromium', async ({ browser }) => {
  const page = await browser.newPage();
  expect(await page.evaluate(`${readFileSync(bundle, 'utf8')}; reference.playReferenceMatch()`)).toBe(inNode);
});

plainTest.skipIf(!jsc)('and in JavaScriptCore', () => {
  const script = `load(${JSON.stringify(bundle)}); print(reference.playReferenceMatch());`;
  expect(execFileSync(jsc, ['-e', script], { encoding: 'utf8' }).trim()).toBe(inNode);
});

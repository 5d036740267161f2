import { basename, dirname } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findProgram } from '../support/programs.js';

const NODE = { name: 'Node', variable: 'NODE_AT', candidates: [basename(process.execPath)], howToGet: 'Install it' };

afterEach(() => vi.restoreAllMocks());

test('a program is found on the PATH, or wherever its variable says', () => {
  expect(findProgram(NODE, { PATH: dirname(process.execPath) })).toBe(process.execPath);
  expect(findProgram(NODE, { NODE_AT: process.execPath })).toBe(process.execPath);
});

test('a variable that names no program is an error, not a reason to skip', () => {
  expect(() => findProgram(NODE, { NODE_AT: dirname(process.execPath) })).toThrow(/NODE_AT .* not a program/);
});

test('a missing program skips its tests loudly, and says how to get it', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect(findProgram(NODE, {})).toBeUndefined();
  expect(write.mock.calls[0][0]).toMatch(/SKIPPING.*Node.*\nInstall it, or set NODE_AT/);
});

test('under CI a missing program fails', () => {
  expect(() => findProgram(NODE, { CI: 'true' })).toThrow(/Node was not found.*Install it/);
});

import { expect, test } from 'vitest';
import { dropBranches, dropEntries, replaceBodies } from '../../scripts/vite/three-surgery.ts';

const evaluate = (source) => new Function(`return ${source}`)();

test('a function or method that is named gets a new body, and the others keep theirs', () => {
  const source = 'class { a() { function b() { return 0; } return b(); } c() { return 0; } toString() { return 0; } }';
  const made = new (evaluate(replaceBodies(source, { b: 'return 1;', c: 'return 2;' })))();
  expect([made.a(), made.c(), made.toString()]).toEqual([1, 2, 0]);
});

test('entries are dropped wherever they stand in a literal', () => {
  const source = '({ x1: { x2: 1 }, kept: { x3: 1, inner: 2 }, x4: [1, 2] })';
  expect(evaluate(dropEntries(source, (key) => key.startsWith('x')))).toEqual({ kept: { inner: 2 } });
});

test.each([
  ['#ifdef GONE;a;#endif;b', 'b'],
  ['#ifdef GONE;a;#else;b;#endif', 'b'],
  ['#ifdef HERE;#if GONE > 0;a;#endif;b;#endif', '#ifdef HERE;b;#endif'],
  ['#if defined( GONE ) || defined( HERE );a;#endif', null],
  ['#ifndef GONE;a;#endif', null],
  ['#if ! defined( GONE );a;#endif', null],
  ['#ifdef GONE;a;#elif defined( HERE );b;#endif', null],
])('a shader loses only the branches that cannot be taken: %s', (glsl, left) => {
  expect(dropBranches(glsl.replaceAll(';', '\n'), /^GONE/).replaceAll('\n', ';')).toBe(left ?? glsl);
});

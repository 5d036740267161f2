import { expect, test } from 'vitest';
import { dropUnusedMethods } from '../../scripts/vite/unused-methods.ts';

const LIBRARY = `class A {
  constructor() { this.init(); }
  init() {}
  get size() { return 1; }
  called() { this.helper(); }
  helper() {}
  named() {}
  unpacked() {}
  toJSON() { return this.child.toJSON() + this.onlyForJson(); }
  onlyForJson() {}
}`;

test('the build drops only the methods that nothing can reach', () => {
  const callers = ['class B { run(a) { a.called(); } }', 'a["named"](); const { unpacked } = a;'];
  const A = new Function(`return ${dropUnusedMethods(LIBRARY, callers)}`)();
  const kept = ['constructor', 'init', 'size', 'called', 'helper', 'named', 'unpacked'];
  expect(Object.getOwnPropertyNames(A.prototype)).toEqual(kept);
});

test('it treats a function that a constructor assigns as a method', () => {
  const library =
    'class A { constructor() { this.called = function () {}; this.unused = function () {}; this.size = 1; } }';
  const A = new Function(`return ${dropUnusedMethods(library, ['a.called()'])}`)();
  expect(Object.keys(new A())).toEqual(['called', 'size']);
});

// Evaluates codecs on the spot, for tests and the development server. A build replaces this module with one that holds them
// ready-made (scripts/vite/codecs.ts), so what ships needs no `eval`.
import { codecSource, type Operation } from './codec-source.ts';
import type { Field } from './shape.ts';

/** All that has been asked for. The build reads this to learn what it must generate. */
export const compiled: [Operation, readonly Field[]][] = [];

export function compile<F>(operation: Operation, fields: readonly Field[]): F {
  compiled.push([operation, fields]);
  const { source, names } = codecSource([[operation, fields]]);
  return new Function(`${source}\nreturn ${names[0]};`)();
}

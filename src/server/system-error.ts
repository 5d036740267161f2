import { getSystemErrorMap } from 'node:util';
import { InputError } from '../content/input-error.ts';

type Causes = Readonly<Record<string, string>>;

const CAUSES: Causes = {
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file is larger than the system allows',
};

/** Turns the system's refusal of an `attempt` into one line. Any other error is returned as it is. */
export function explained(attempt: string, error: unknown, causes: Causes = {}): unknown {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  if (!code) return error;
  return new InputError(
    `cannot ${attempt}: ${causes[code] ?? CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code}`,
  );
}

import { InputError, printable } from '../input-error.ts';

const MAX_FAULTS = 50;
const MAX_FAULT_LENGTH = 600;

const asLine = (fault: string): string =>
  printable(fault.length > MAX_FAULT_LENGTH ? `${fault.slice(0, MAX_FAULT_LENGTH)}…` : fault);

/** All that was found wrong with a pack, a line for each. Its message is the first of them. */
export class PackError extends InputError {
  readonly faults: readonly string[];

  constructor(faults: readonly string[]) {
    super(asLine(faults[0]) + (faults.length > 1 ? ` (and ${faults.length - 1} more)` : ''));
    this.faults = faults.slice(0, MAX_FAULTS).map(asLine);
  }
}

/** Throws anything that is our own fault, and not the pack's. */
export function faultsOf(error: unknown): readonly string[] {
  if (!(error instanceof InputError)) throw error;
  return error instanceof PackError ? error.faults : [asLine(error.message)];
}

export function throwIfAny(faults: readonly string[]): void {
  if (faults.length > 0) throw new PackError(faults);
}

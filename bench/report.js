/** Prints a figure beside its target, and makes the benchmark fail if it falls short. */
export function report(
  name,
  value,
  unit,
  { atMost = Number.POSITIVE_INFINITY, atLeast = Number.NEGATIVE_INFINITY } = {},
) {
  const holds = value <= atMost && value >= atLeast;
  const bounds = [atLeast > 0 && `at least ${atLeast}`, Number.isFinite(atMost) && `at most ${atMost}`].filter(Boolean);
  const target = bounds.length > 0 ? ` (${bounds.join(', ')})` : '';
  console.log(`  ${holds ? 'ok   ' : 'SHORT'} ${name}: ${Number(value.toPrecision(3))} ${unit}${target}`);
  if (!holds) process.exitCode = 1;
}

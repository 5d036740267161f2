/** Caches the latest result, so that a frame need not build the same text again. */
export function memoize<A, Answer, B = void>(work: (a: A, b: B) => Answer): (a: A, b: B) => Answer {
  let last: { a: A; b: B; answer: Answer } | undefined;
  return (a, b) => {
    if (!last || last.a !== a || last.b !== b) last = { a, b, answer: work(a, b) };
    return last.answer;
  };
}

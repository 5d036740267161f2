/** Remembers what `make` gave for each spec, so that a rematch models nothing again. The rest must follow from the spec. */
export function once<Spec extends object, Rest extends unknown[], Made>(
  make: (spec: Spec, ...rest: Rest) => Made,
): (spec: Spec, ...rest: Rest) => Made {
  const made = new WeakMap<Spec, Made>();
  return (spec, ...rest) => {
    const result = made.get(spec) ?? make(spec, ...rest);
    made.set(spec, result);
    return result;
  };
}

// PowerShell drops the `--` of `npm start -- --port 9000`. npm then takes the flags for its own, and passes them on only
// as variables such as npm_config_port.
import { InputError } from '../content/input-error.ts';

type Options = Readonly<Record<string, { readonly value?: string }>>;

function takenByNpm(name: string, env: NodeJS.ProcessEnv): string | undefined {
  // npm reads --lan as its own -l -a -n: long, all, and no to its questions.
  if (name === 'lan' && env.npm_config_long && env.npm_config_all) return 'true';
  return env[`npm_config_${name.replaceAll('-', '_')}`];
}

/** `args` with the flags that `npm start` has taken put back. Those that did arrive come last, and so prevail. */
export function restoreNpmFlags(options: Options, args: string[], env = process.env): string[] {
  if (env.npm_lifecycle_event !== 'start') return args;
  const whole: string[] = [];
  const split: string[] = [];
  for (const [name, { value }] of Object.entries(options)) {
    const taken = takenByNpm(name, env);
    if (!taken) continue;
    if (taken !== 'true') whole.push(`--${name}=${taken}`);
    else (value ? split : whole).push(`--${name}`);
  }
  // The values of these are still among the arguments, but nothing says which is whose.
  if (split.length > 1) {
    const example = `${split[0]}=${options[split[0].slice(2)].value}`;
    throw new InputError(`npm took ${split.join(', ')} from their values; join each to its value, as in ${example}`);
  }
  return [...whole, ...split, ...args];
}

// Calls to a table of functions in a worker. Arguments are copied there, and typed arrays in a result are moved back.

type Jobs = Readonly<Record<string, (...args: never[]) => unknown>>;

/** Where the jobs are done in place, one that is not async returns at once. */
export type Caller<Table extends Jobs> = <Name extends keyof Table & string>(
  name: Name,
  ...args: Parameters<Table[Name]>
) => Awaited<ReturnType<Table[Name]>> | Promise<Awaited<ReturnType<Table[Name]>>>;

interface Reply {
  readonly id: number;
  readonly result?: unknown;
  readonly error?: unknown;
}

const NOT_LOADED = 'Part of the game could not be loaded. Check the connection and reload.';

export const inPlace = <Table extends Jobs>(jobs: Table): Caller<Table> =>
  ((name: string, ...args: never[]) => jobs[name](...args)) as Caller<Table>;

function connect<Table extends Jobs>(worker: Worker): Caller<Table> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  let failure: Error | null = null;
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
  worker.addEventListener('error', () => {
    failure = new Error(NOT_LOADED);
    for (const [id, settle] of waiting) settle({ id, error: failure });
  });
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      const id = calls++;
      worker.postMessage({ id, name, args });
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error) reject(error);
        else resolve(result as never);
      });
    });
}

/** The worker is made by the first call. */
export function inWorker<Table extends Jobs>(create: () => Worker): Caller<Table> {
  let connected: Caller<Table> | undefined;
  return (name, ...args) => {
    connected ??= connect(create());
    return connected(name, ...args);
  };
}

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** The worker's side. */
export function serve(jobs: Jobs): void {
  addEventListener('message', async ({ data: { id, name, args } }) => {
    try {
      const result = await jobs[name](...(args as never[]));
      postMessage({ id, result }, { transfer: [...new Set(buffersIn(result))] });
    } catch (error) {
      postMessage({ id, error });
    }
  });
}

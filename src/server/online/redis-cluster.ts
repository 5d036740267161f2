import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { InputError } from '../../content/input-error.ts';
import type { Cluster } from './cluster.ts';
import { log, logError } from './log.ts';

const TIMEOUT_MS = 3000;
const RETRY_MS = 500;
const LOCK = 'clangor:making-room';
/** Making a room takes milliseconds. This is how long a process that dies at it holds up the others. */
const LOCK_MS = 2000;
const LOCK_RETRY_MS = 10;
const UNLOCK = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";
const SWEEP_MS = 5000;

function createClient(url: string): Redis {
  try {
    if (/^rediss?:$/.test(new URL(url).protocol)) {
      return new Redis(url, {
        socketTimeout: TIMEOUT_MS,
        disconnectTimeout: 0,
        retryStrategy: () => RETRY_MS,
        // Commands wait out an outage. Colyseus's driver keeps a failed query, and would give it to all who follow.
        maxRetriesPerRequest: null,
      });
    }
  } catch {
    // The parser's own message would show the password.
  }
  throw new InputError('--redis must be a URL such as redis://host:6379 or rediss://user:password@host:6380/0');
}

/** In our own words, since a server's reply may quote the password that it was sent. */
function explain({ code, name, message }: NodeJS.ErrnoException): string {
  if (/^(WRONGPASS|NOAUTH)/.test(message)) return 'the password is wrong or missing';
  if (/^NOPERM/.test(message)) return 'that user lacks permission';
  if (/DB index/.test(message)) return 'it has no database of that number';
  if (name === 'AbortError' || /timeout/i.test(message)) return 'it does not answer';
  return code ?? 'what answers is not Redis';
}

async function connect(url: string): Promise<Redis> {
  const redis = createClient(url);
  // The client reports every failed attempt, and an outage is logged only once.
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    await redis.publish(LOCK, '');
  } catch (error) {
    redis.disconnect();
    throw new InputError(`cannot use Redis at ${redis.options.host}:${redis.options.port}: ${explain(error as Error)}`);
  }
  return redis;
}

/** Throws an `InputError` if Redis cannot be used. Once it has been, rooms play on through an outage. */
export async function joinRedis(url: string): Promise<Cluster> {
  const redis = await connect(url);
  const isServing = (): boolean => matchMaker.state === matchMaker.MatchMakerState.READY;
  const report = (error: unknown): void => logError('redis-failed', error);
  let isReachable = true;
  redis.on('close', () => {
    if (isReachable && isServing()) log('error', 'redis-lost');
    isReachable = false;
  });
  redis.on('ready', async () => {
    log('info', 'redis-back');
    // A Redis that was restarted has forgotten our rooms.
    matchMaker.stats.persist(true);
    await matchMaker.restoreMissingRoomCaches().catch(report);
    isReachable = redis.status === 'ready';
  });
  // Colyseus looks for dead processes only as one starts.
  setInterval(() => isReachable && isServing() && matchMaker.healthCheckAllProcesses().catch(report), SWEEP_MS).unref();

  return {
    presence: new RedisPresence(redis),
    // The presence closes the connection that the two share.
    driver: Object.assign(new RedisDriver(redis), { shutdown: async () => {} }),
    get isReachable() {
      return isReachable;
    },
    async exclusively(work) {
      const key = randomUUID();
      while (!(await redis.set(LOCK, key, 'PX', LOCK_MS, 'NX'))) await sleep(LOCK_RETRY_MS);
      try {
        return await work();
      } finally {
        await redis.eval(UNLOCK, 1, LOCK, key);
      }
    },
  };
}

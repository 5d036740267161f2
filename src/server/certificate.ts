// WebXR needs HTTPS, and no authority signs for an address on a home network. The certificate is kept between runs so
// that a browser which has accepted it does not warn again.
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../content/input-error.ts';

export interface Credentials {
  readonly key: string;
  readonly cert: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Browsers refuse a certificate that lasts much over a year. */
const LIFETIME_DAYS = 365;

export function configFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.config');
  return join(XDG_CONFIG_HOME || APPDATA || usual, 'clangor');
}

/** The certificate kept in `folder`, made anew if it is missing, damaged, about to expire, or lacks one of `hosts`. */
export async function keptCertificate(
  folder: string,
  hosts: readonly string[],
  now = new Date(),
): Promise<Credentials> {
  // The key and the certificate share one file, so that they are only ever replaced together.
  const file = join(folder, 'lan.pem');
  let pem = await readFile(file, 'utf8').catch(() => '');
  if (!isUsable(pem, hosts, now)) {
    pem = await createPem(hosts, now);
    await keep(folder, file, pem);
  }
  return { key: pem, cert: pem };
}

function isUsable(pem: string, hosts: readonly string[], now: Date): boolean {
  try {
    const certificate = new X509Certificate(pem);
    return (
      certificate.checkPrivateKey(createPrivateKey(pem)) &&
      Date.parse(certificate.validTo) > now.getTime() + DAY_MS &&
      hosts.every((host) => (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host)))
    );
  } catch {
    return false;
  }
}

async function createPem(hosts: readonly string[], now: Date): Promise<string> {
  // Loading this library takes longer than most commands run.
  const { generate } = await import('selfsigned');
  const altNames = [...new Set(['localhost', ...hosts])].map((host) =>
    isIP(host) ? { type: 7 as const, ip: host } : { type: 2 as const, value: host },
  );
  const made = await generate([{ name: 'commonName', value: 'Clangor' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A headset's clock may be behind this machine's.
    notBeforeDate: new Date(now.getTime() - DAY_MS),
    notAfterDate: new Date(now.getTime() + LIFETIME_DAYS * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return `${made.cert.trim()}\n${made.private.trim()}\n`;
}

async function keep(folder: string, file: string, pem: string): Promise<void> {
  const draft = `${file}.${process.pid}`;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(draft, pem, { mode: 0o600 });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot keep a certificate in ${folder} (${code}); set XDG_CONFIG_HOME to a writable folder`);
  }
}

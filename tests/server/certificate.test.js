import { X509Certificate } from 'node:crypto';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { keptCertificate } from '../../src/server/certificate.ts';

const HOSTS = ['192.168.1.20', '127.0.0.1'];
const inDays = (days) => new Date(Date.now() + days * 86_400_000);
let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'clangor-certificate-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('the certificate is kept from run to run', async () => {
  expect(await keptCertificate(folder, HOSTS)).toEqual(await keptCertificate(folder, HOSTS, inDays(300)));
});

test.skipIf(process.platform === 'win32')('only its owner can read the key', async () => {
  await keptCertificate(folder, HOSTS);
  expect(statSync(join(folder, 'lan.pem')).mode & 0o777).toBe(0o600);
});

test('it is renewed when the machine has a new address', async () => {
  await keptCertificate(folder, HOSTS);
  const { cert } = await keptCertificate(folder, ['10.0.0.7', 'den.local']);
  expect(new X509Certificate(cert).subjectAltName).toBe('DNS:localhost, IP Address:10.0.0.7, DNS:den.local');
});

test('it is renewed when it has expired', async () => {
  await keptCertificate(folder, HOSTS, inDays(-400));
  const { cert } = await keptCertificate(folder, HOSTS);
  expect(Date.parse(new X509Certificate(cert).validTo)).toBeGreaterThan(inDays(360).getTime());
});

test('a damaged one is replaced', async () => {
  const { cert } = await keptCertificate(folder, HOSTS);
  writeFileSync(join(folder, 'lan.pem'), cert.slice(0, -120));
  const renewed = await keptCertificate(folder, HOSTS);
  expect(new X509Certificate(renewed.cert).serialNumber).not.toBe(new X509Certificate(cert).serialNumber);
});

test('a folder that cannot be written is named', async () => {
  writeFileSync(join(folder, 'file'), '');
  await expect(keptCertificate(join(folder, 'file', 'below'), HOSTS)).rejects.toThrow(/cannot keep a certificate in/);
});

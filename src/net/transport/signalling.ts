// What a page and a server tell each other over the WebSocket to open a WebRTC data channel. No SDP crosses the wire:
// each end writes the other's from a few checked fields, and a page's offer has no room for an address.
import * as v from 'valibot';
import { decodeJson } from '../wire/json.ts';

/** Both ends make this channel, so neither has to announce it. */
export const DATA_CHANNEL = { negotiated: true, id: 0, maxRetransmits: 0 } as const;
/** A longer message would be split over so many packets that one is too likely to be lost. */
export const MAX_DATAGRAM_BYTES = 4096;
export const MAX_HOSTS = 8;

const credentialsSchema = v.object({
  ufrag: v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]{4,64}$/)),
  password: v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]{22,128}$/)),
  fingerprint: v.pipe(v.string(), v.regex(/^[\dA-F]{2}(:[\dA-F]{2}){31}$/i)),
});

const answerSchema = v.object({
  ...credentialsSchema.entries,
  /** The `ufrag` of the offer, which the page may have replaced since. */
  to: v.string(),
  hosts: v.pipe(v.array(v.pipe(v.string(), v.ip())), v.maxLength(MAX_HOSTS)),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535)),
});

export type Credentials = v.InferOutput<typeof credentialsSchema>;
export type Answer = v.InferOutput<typeof answerSchema>;

export const encodeSignal = (signal: Credentials | Answer): Uint8Array =>
  new TextEncoder().encode(JSON.stringify(signal));

export const decodeOffer = (bytes: Uint8Array): Credentials | null => decodeJson(credentialsSchema, bytes);
export const decodeAnswer = (bytes: Uint8Array): Answer | null => decodeJson(answerSchema, bytes);

/** Throws if the description lacks any of them. */
export function credentialsIn(sdp = ''): Credentials {
  const after = (start: string) => sdp.match(new RegExp(`^a=${start}(\\S+)`, 'm'))?.[1];
  return v.parse(credentialsSchema, {
    ufrag: after('ice-ufrag:'),
    password: after('ice-pwd:'),
    fingerprint: after('fingerprint:sha-256 '),
  });
}

export const sdpFor = (type: 'offer' | 'answer', { ufrag, password, fingerprint }: Credentials): string =>
  [
    'v=0',
    'o=- 0 0 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
    'a=sctp-port:5000',
    `a=max-message-size:${MAX_DATAGRAM_BYTES}`,
    '',
  ].join('\r\n');

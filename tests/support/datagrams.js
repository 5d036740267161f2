// WebRTC for players in Node, on loopback alone, and a UDP relay to stand for their network.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { RTCPeerConnection } from 'node-datachannel/polyfill';

const HOST = '127.0.0.1';

export const createPeer = () => new RTCPeerConnection({ bindAddress: HOST });

async function openSocket() {
  const socket = createSocket('udp4').on('error', () => {});
  await once(socket.bind(0, HOST), 'listening');
  return socket;
}

/** `relay.up` and `relay.down` are each given a packet and a function that passes one on. They may be replaced. */
export async function openUdpRelay({ url }) {
  const [near, far] = [await openSocket(), await openSocket()];
  const pass = (packet, send) => send(packet);
  let playerPort;
  let isOpen = true;
  const relay = {
    up: pass,
    down: pass,
    /** All that has come from the player, and from the server. */
    bytes: { up: 0, down: 0 },
    packets: { up: 0, down: 0 },
    /** The data channel that the player made last. */
    channel: null,
    /** For `connect`: a peer that finds the server only through this relay. */
    createPeer() {
      const peer = createPeer();
      const [add, create] = [peer.addIceCandidate.bind(peer), peer.createDataChannel.bind(peer)];
      const candidate = `candidate:0 1 udp 1 ${HOST} ${near.address().port} typ host`;
      peer.addIceCandidate = () => add({ candidate, sdpMid: '0' });
      peer.createDataChannel = (...details) => Object.assign(relay, { peer, channel: create(...details) }).channel;
      return peer;
    },
    restore: () => Object.assign(relay, { up: pass, down: pass }),
    close() {
      isOpen = false;
      near.close();
      far.close();
    },
  };
  function forward(way, packet, socket, port) {
    relay.bytes[way] += packet.length;
    relay.packets[way]++;
    relay[way](packet, (passed) => isOpen && socket.send(passed, port, HOST));
  }
  near.on('message', (packet, { port }) => {
    playerPort = port;
    forward('up', packet, far, Number(new URL(url).port));
  });
  far.on('message', (packet) => forward('down', packet, near, playerPort));
  return relay;
}

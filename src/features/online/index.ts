// The entry of the lazy download. The bundler names the file after this folder.
export { connect } from '../../net/transport/colyseus-connection.ts';
export { Online } from './online.ts';

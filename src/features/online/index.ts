import type { OnlinePlay, Venue } from '../../app/activity.ts';
import { connect } from '../../net/transport/colyseus-connection.ts';
import { Online } from './online.ts';

export const createOnline = (venue: Venue): OnlinePlay => new Online(venue, connect);

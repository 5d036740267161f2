import { connect } from '../../net/transport/colyseus-connection.ts';
import type { OnlinePlay, Venue } from '../../shell/activity.ts';
import { Online } from './online.ts';

export const createOnline = (venue: Venue): OnlinePlay => new Online(venue, connect);

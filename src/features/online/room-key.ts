/** The key of a room's code in a link. */
export const ROOM_KEY = 'room';

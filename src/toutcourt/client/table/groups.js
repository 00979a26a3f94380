// The screens for a class and for teams (../group/), which only such tables load.

/** @type {typeof import("../group/index.js") | undefined} */
export let group;

/** The table's page loads them. @param {typeof import("../group/index.js")} loaded */
export function useGroup(loaded) {
  group = loaded;
}

/** @param {import("../lib/types.js").Room} room */
export function hasTeams({ seats }) {
  return seats.some((seat) => seat.team && !seat.left);
}

/** @param {import("../lib/types.js").Room} room */
export function isGroup(room) {
  return room.house.led || hasTeams(room);
}

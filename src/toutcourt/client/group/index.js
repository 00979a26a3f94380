export { eraseButton, eraseItem } from "./erasing.js";
export { openJoining, pupilLobby } from "./joining.js";
export { openClass } from "./options.js";
export { classLobby } from "./projector.js";
export { roster } from "./roster.js";

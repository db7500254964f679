export type * from "./common.js";
export type * from "./match3.js";
export type * from "./mechanics.js";
export type * from "./playtest.js";
export type * from "./stacker.js";

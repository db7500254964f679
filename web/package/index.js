export { Level, Match3Game, playtest, Tally, tune } from "./dist/match3.js";
export { answer, clear, drop, holes } from "./dist/mechanics.js";
export {
  decodeFumen,
  encodeFumen,
  perfectClearChance,
  perfectClearSolutions,
  StackerGame,
} from "./dist/stacker.js";
export { GridfallError } from "./host.js";
export { init } from "./init.js";

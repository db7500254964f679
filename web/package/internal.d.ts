export { changeLevel, Play, sketch } from "./dist/match3.js";
export {
  archive,
  editorial,
  generate,
  inputKinds,
  Lesson,
  suite,
  textOfFile,
  writeFigure,
} from "./dist/mechanics.js";
export { Practice } from "./dist/stacker.js";
export type * from "./types/studio.js";

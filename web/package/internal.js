// What the studio needs beyond the package's interface. It may change in any release.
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

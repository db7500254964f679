import type { ComponentType } from "preact";
import type { Part } from "../jobs/engine";
import { inputs } from "../learn/inputs";
import { Learn } from "../learn/Learn";
import { episode } from "../levels/episode";
import { Levels } from "../levels/Levels";
import { boards } from "../stacker/boards";
import { Stacker } from "../stacker/Stacker";
import { t } from "../state/settings";
import type { AnyShelf } from "../state/shelf";
import type { IconName } from "../ui/Icon";

export interface Workbench {
  /** Its name in the address. */
  path: string;
  title: () => string;
  icon: IconName;
  /** The part of the engine that its shelf and its view use. */
  part: Part;
  shelf: AnyShelf;
  View: ComponentType;
}

export const WORKBENCHES: [Workbench, ...Workbench[]] = [
  {
    path: "learn",
    title: () => t("Learn", "学习"),
    icon: "book",
    part: "mechanics",
    shelf: inputs,
    View: Learn,
  },
  {
    path: "levels",
    title: () => t("Levels", "关卡"),
    icon: "gem",
    part: "match3",
    shelf: episode,
    View: Levels,
  },
  {
    path: "stacker",
    title: () => t("Stacker", "方块"),
    icon: "piece",
    part: "stacker",
    shelf: boards,
    View: Stacker,
  },
];

import type { StackerOutcome } from "gridfall";
import { t } from "../state/settings";

/** What players call a lock, as in `T-spin double`. It is empty for a plain one. */
export function clearName({ placement, lines, perfect_clear }: StackerOutcome): string {
  const { piece, spin } = placement;
  const counts = [
    "",
    t("Single", "单消"),
    t("Double", "双消"),
    t("Triple", "三消"),
    t("Quad", "四消"),
  ];
  const words = [
    spin === "mini" && t("Mini", "迷你"),
    spin !== "none" && t(`${piece}-spin`, `${piece} 旋`),
    counts[lines],
    perfect_clear && t("· Perfect clear", "· 全消"),
  ];
  return words.filter(Boolean).join(" ");
}

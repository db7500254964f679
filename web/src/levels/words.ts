// The names of the engine's things, in the chosen language.

import type { Status } from "gridfall";
import { t } from "../state/settings";
import type { Look } from "./art/look";

const CHINESE = new Map(
  Object.entries({
    red: "红色",
    green: "绿色",
    blue: "蓝色",
    yellow: "黄色",
    purple: "紫色",
    orange: "橙色",
    cyan: "青色",
    pink: "粉色",
    row_stripe: "横向条纹",
    column_stripe: "纵向条纹",
    bomb: "炸弹",
    lit_bomb: "点燃的炸弹",
    lit_pair: "点燃的双炸弹",
    color_bomb: "彩色炸弹",
    flyer: "飞弹",
    countdown: "倒计时",
    stripes: "条纹",
    bombs: "炸弹",
    color_bombs: "彩色炸弹",
    flyers: "飞弹",
    score: "得分",
    jelly: "果冻",
    crate: "木箱",
    crates: "木箱",
    lock: "锁",
    locks: "锁",
    acorn: "橡果",
    spring: "弹簧",
    moss: "苔藓",
    jam: "果酱",
    frost: "冰霜",
    hive: "蜂巢",
    wax: "蜂蜡",
    red_pot: "红色罐子",
    tile: "棋子",
    gap: "缺口",
    empty: "空格",
    entry: "入口",
    exit: "出口",
    portal_in: "传送入口",
    portal_out: "传送出口",
    belt: "传送带",
    wall: "墙",
    above: "上",
    below: "下",
    left: "左",
    right: "右",
  }),
);

/** The word for a `key` of a level. A designer's own names stay as they are. */
export function word(key: string): string {
  const english = key.replaceAll("_", " ");
  return t(english, CHINESE.get(key) ?? english);
}

export function statusName(status: Status): string {
  return {
    playing: t("Playing", "进行中"),
    won: t("Won", "过关"),
    out_of_moves: t("Out of moves", "步数用完"),
    no_legal_swap: t("No move is left", "无棋可走"),
    unsettled: t("The board never settles", "棋盘无法稳定"),
    undealt: t("No board could be dealt", "无法生成棋盘"),
    countdown_expired: t("A countdown ran out", "倒计时结束"),
  }[status];
}

/** What a cell holds, for a screen reader. */
export function describeCell(look: Look | undefined): string {
  if (!look || look.gap) return word("gap");
  const { tile, belt } = look;
  const blockers = [look.cover, look.filling, tile?.blocker, look.under];
  const plain = tile && !tile.blocker ? (tile.color ?? "tile") : undefined;
  const marks = [
    look.entry && "entry",
    look.exit && "exit",
    look.portalIn && "portal_in",
    look.portalOut && "portal_out",
  ];
  const parts = [
    ...[plain, tile?.special].map((key) => key && word(key)),
    tile?.countdown && `${word("countdown")} ${tile.countdown}`,
    ...blockers.map((it) => it && `${word(it.name)} ${it.layers}`),
    ...marks.map((key) => key && word(key)),
    belt && `${word("belt")} ${word(belt)}`,
    ...(look.walls ?? []).map((side) => `${word("wall")} ${word(side)}`),
  ];
  return parts.filter(Boolean).join(", ") || word("empty");
}

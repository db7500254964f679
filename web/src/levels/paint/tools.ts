// The things to paint with.

import type { Brush, Keys, Sketch } from "gridfall/internal";
import { t } from "../../state/settings";
import { COLORS, type Look, lookOfKeys, SIDES, SPECIALS, withBuiltIn } from "../art/look";
import { word } from "../words";

/** The values that some tools paint with. */
export interface Dials {
  layers: number;
  countdown: number;
  portal: string;
  spawn: string;
  percent: number;
}

export const FIRST_DIALS: Dials = {
  layers: 1,
  countdown: 9,
  portal: "a",
  spawn: "bomb",
  percent: 10,
};

export interface Tool {
  id: string;
  label: string;
  look: Look;
  brush: Brush;
  dial?: "layers" | "countdown" | "portal" | "spawn";
}

const BELT_WAYS = { above: "up", below: "down", left: "left", right: "right" };

/** The tools for a level, in named groups. */
export function toolsFor({ kinds, keys }: Sketch, dials: Dials): [name: string, tools: Tool[]][] {
  const bare = (cell: Keys): Look => lookOfKeys({ empty: true, ...cell }, kinds);
  function key(name: string, value: string | number | boolean, dial?: Tool["dial"]): Tool {
    const isTile = name === "color" || name === "special";
    const id = isTile ? String(value) : name;
    const look = bare({
      empty: !isTile && kinds[name]?.place !== "loose" && name !== "countdown",
      [name]: value,
    });
    return { id, label: word(id), look, brush: { brush: "key", key: name, value }, dial };
  }
  const colors = COLORS.slice(0, typeof keys.colors === "number" ? keys.colors : undefined);
  const erase: Tool = {
    id: "erase",
    label: t("plain tile", "普通棋子"),
    look: { tile: {} },
    brush: { brush: "erase" },
  };
  const spawn: Tool = {
    id: "spawn",
    label: t("spawner", "生成口"),
    look: { entry: true, spawns: true },
    brush: { brush: "spawn", what: dials.spawn, chance: dials.percent / 100 },
    dial: "spawn",
  };
  const belts = SIDES.map(
    (side): Tool => ({
      ...key("belt", side),
      id: `belt ${side}`,
      label: `${word("belt")} ${t(BELT_WAYS[side], word(side))}`,
    }),
  );
  const walls = SIDES.map(
    (side): Tool => ({
      id: `wall ${side}`,
      label: `${word("wall")} ${word(side)}`,
      look: { walls: [side] },
      brush: { brush: "wall", side },
    }),
  );
  const blockers = Object.entries(withBuiltIn(kinds)).map(([name, { paints }]) =>
    paints ? key(name, 1) : key(name, dials.layers, "layers"),
  );
  return [
    [
      t("Tiles", "棋子"),
      [
        erase,
        ...colors.map((it) => key("color", it)),
        ...SPECIALS.map((it) => key("special", it)),
        key("countdown", dials.countdown, "countdown"),
      ],
    ],
    [t("Blockers", "障碍"), blockers],
    [
      t("Board", "棋盘"),
      [
        ...["gap", "empty", "entry", "exit"].map((it) => key(it, true)),
        spawn,
        ...["portal_in", "portal_out"].map((it) => key(it, dials.portal, "portal")),
      ],
    ],
    [t("Belts, walls", "传送带与墙"), [...belts, ...walls]],
  ];
}

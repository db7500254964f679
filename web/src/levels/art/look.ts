// What there is to draw of a cell, whether it comes from a level's text or from a game.

import type { Blocker, Color, LevelInfo, Side, Special, Square, Tile } from "gridfall";
import type { Keys, Sketch } from "gridfall/internal";
import { isRecord } from "../../state/shape";

export const COLORS: Color[] = [
  "red",
  "green",
  "blue",
  "yellow",
  "purple",
  "orange",
  "cyan",
  "pink",
];
export const SPECIALS: Special[] = ["row_stripe", "column_stripe", "bomb", "color_bomb", "flyer"];
export const SIDES: Side[] = ["above", "right", "below", "left"];

export interface BlockerLook {
  name: string;
  layers: number;
  /** The properties of its kind. */
  kind: Keys;
}

/** With no color, special or blocker, it is a tile that has not been dealt yet. */
export interface TileLook {
  color?: Color;
  special?: Special;
  countdown?: number;
  blocker?: BlockerLook;
}

export interface Look {
  gap?: boolean;
  entry?: boolean;
  exit?: boolean;
  spawns?: boolean;
  walls?: Side[];
  belt?: Side;
  /** The label of a portal's end. */
  portalIn?: string;
  portalOut?: string;
  tile?: TileLook;
  under?: BlockerLook;
  filling?: BlockerLook;
  cover?: BlockerLook;
}

type Kinds = Sketch["kinds"];

/** All of a level's kinds of blocker, the built-in ones first. */
export function withBuiltIn(kinds: Kinds): Kinds {
  return { jelly: { place: "under" }, crate: { place: "cell" }, lock: { place: "over" }, ...kinds };
}

const among = <T>(choices: T[], value: unknown): T | undefined =>
  choices.find((it) => it === value);

export function lookOfKeys(keys: Keys, kinds: Kinds): Look {
  if (keys.gap === true) return { gap: true };
  function at(place: string): BlockerLook | undefined {
    for (const [name, kind] of Object.entries(withBuiltIn(kinds))) {
      const layers = keys[name];
      if (kind.place === place && typeof layers === "number") return { name, layers, kind };
    }
  }
  const label = (name: unknown): string | undefined =>
    typeof name === "string" ? [...name][0] : undefined;
  const [filling, walls] = [at("cell"), Array.isArray(keys.walls) ? keys.walls : []];
  const tile = {
    color: among(COLORS, keys.color),
    special: among(SPECIALS, keys.special),
    countdown: typeof keys.countdown === "number" ? keys.countdown : undefined,
    blocker: at("loose"),
  };
  return {
    entry: keys.entry === true,
    exit: keys.exit === true,
    spawns: isRecord(keys.spawns),
    walls: SIDES.filter((side) => walls.includes(side)),
    belt: among(SIDES, keys.belt),
    portalIn: label(keys.portal_in),
    portalOut: label(keys.portal_out),
    tile: filling || keys.empty === true ? undefined : tile,
    under: at("under"),
    filling,
    cover: at("over"),
  };
}

/** Turns what a game of one level holds into looks. */
export class Stylist {
  readonly #names: string[];
  readonly #kinds: Kinds;

  constructor(info: LevelInfo, kinds: Kinds) {
    this.#names = info.kinds.map(({ name }) => name);
    this.#kinds = withBuiltIn(kinds);
  }

  blocker(blocker: Blocker | null | undefined): BlockerLook | undefined {
    if (!blocker) return;
    const name = this.#names[blocker.kind.index] ?? "";
    return {
      name,
      layers: blocker.layers,
      kind: this.#kinds[name] ?? { place: blocker.kind.place },
    };
  }

  tile({ color, special, countdown, blocker }: Tile): TileLook {
    return {
      color: color ?? undefined,
      special: special ?? undefined,
      countdown,
      blocker: this.blocker(blocker),
    };
  }

  /** `square`, with the parts that never move as they are in the level's own `drawn` cell. */
  square(square: Square, drawn: Look | undefined): Look {
    return {
      ...drawn,
      tile: square.tile ? this.tile(square.tile) : undefined,
      under: this.blocker(square.under),
      filling: this.blocker(square.filling),
      cover: this.blocker(square.cover),
    };
  }
}

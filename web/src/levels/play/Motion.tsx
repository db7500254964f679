// Draws a frame's events as motion. Each `motion` is an animation in levels.css.

import type { Cell, Match3Event, Special, Swap } from "gridfall";
import type { ComponentChildren } from "preact";
import { BlockerArt } from "../art/Blockers";
import { Board, Contents, TileArt } from "../art/Board";
import { Gem } from "../art/Gem";
import type { Look, Stylist } from "../art/look";

interface Move {
  motion: string;
  /** The way that it goes, in cells. */
  by?: Cell;
}

const keyOf = ({ row, column }: Cell): string => `${row},${column}`;
const way = (from: Cell, to: Cell): Cell => ({
  row: to.row - from.row,
  column: to.column - from.column,
});

function Moving({ motion, by, children }: Move & { children: ComponentChildren }) {
  const style = by && { "--x": `${by.column * 100}px`, "--y": `${by.row * 100}px` };
  return (
    <g class={`moving ${motion}`} style={style}>
      {children}
    </g>
  );
}

/** How the contents of each cell move. */
function movesOf(events: Match3Event[], refused: Swap | undefined): Map<string, Move> {
  const moves = new Map<string, Move>();
  function swap({ from, to }: Swap, motion: string): void {
    moves.set(keyOf(from), { motion, by: way(from, to) });
    moves.set(keyOf(to), { motion, by: way(to, from) });
  }
  if (refused) swap(refused, "bounce");
  for (const event of events) {
    switch (event.event) {
      case "swapped":
        swap(event, "swap");
        break;
      case "fell":
      case "carried": {
        // Through a portal, or from a belt's end back to its start, nothing is seen to travel.
        const by = way(event.from, event.to);
        const isJump =
          Math.abs(by.column) > 1 ||
          by.row < -1 ||
          (event.event === "carried" ? by.row > 1 : by.row < 1);
        moves.set(keyOf(event.from), isJump ? { motion: "vanish" } : { motion: "slide", by });
        break;
      }
      case "cleared":
      case "shuffled":
      case "left":
        moves.set(keyOf(event.cell), { motion: event.event === "left" ? "leave" : "pop" });
        break;
      case "damaged":
      case "worn":
      case "tapped":
        if (!moves.has(keyOf(event.cell))) moves.set(keyOf(event.cell), { motion: "shake" });
    }
  }
  return moves;
}

function Blast({ special }: { special: Special }) {
  if (!special.endsWith("stripe"))
    return (
      <Moving motion="burst">
        <circle r={special === "color_bomb" ? 420 : 150} fill="#fff" />
      </Moving>
    );
  return (
    <g transform={special === "column_stripe" ? "rotate(90)" : undefined}>
      <Moving motion="beam">
        <rect x="-1600" y="-20" width="3200" height="40" fill="#fff" />
      </Moving>
    </g>
  );
}

/** What an event adds to the picture, and where. */
function effectOf(event: Match3Event, stylist: Stylist): [Cell, ComponentChildren] | undefined {
  switch (event.event) {
    case "spawned":
    case "made":
    case "shuffled":
      return [
        event.cell,
        <Moving motion={event.event === "spawned" ? "enter" : "grow"}>
          <TileArt tile={stylist.tile(event.tile)} />
        </Moving>,
      ];
    case "placed": {
      const look = stylist.blocker({ kind: event.kind, layers: 1 });
      return (
        look && [
          event.cell,
          <Moving motion="grow">
            <BlockerArt look={look} />
          </Moving>,
        ]
      );
    }
    case "cleared":
    case "damaged":
    case "worn": {
      const color = event.event === "cleared" ? event.tile.color : null;
      return [
        event.cell,
        <Moving motion="burst">
          <circle class="sparks" r="58" stroke={color ? `var(--${color})` : "#fff"} />
        </Moving>,
      ];
    }
    case "fired":
      return [event.cell, <Blast special={event.special} />];
    case "combined":
      return [event.cell, <Blast special="color_bomb" />];
    case "flew":
      return [
        event.from,
        <Moving motion="swap" by={way(event.from, event.to)}>
          <Gem special="flyer" />
        </Moving>,
      ];
  }
}

interface Props {
  looks: Look[][];
  stylist: Stylist;
  events: Match3Event[];
  refused: Swap | undefined;
  /** Tells one frame from the next, so that an animation starts anew. */
  serial: number;
  children: ComponentChildren;
}

export function Motion({ looks, stylist, events, refused, serial, children }: Props) {
  const moves = movesOf(events, refused);
  function contents(look: Look, row: number, column: number): ComponentChildren {
    const move = moves.get(keyOf({ row: row + 1, column: column + 1 }));
    return move ? (
      <Moving key={serial} {...move}>
        <Contents look={look} />
      </Moving>
    ) : (
      <Contents look={look} />
    );
  }
  const effects = events.map((event) => effectOf(event, stylist)).filter((it) => it !== undefined);
  return (
    <Board {...{ looks, contents }}>
      <g key={serial}>
        {effects.map(([cell, art], index) => (
          <At key={index} cell={cell}>
            {art}
          </At>
        ))}
      </g>
      {children}
    </Board>
  );
}

export function At({ cell, children }: { cell: Cell; children: ComponentChildren }) {
  return (
    <g transform={`translate(${(cell.column - 1) * 100} ${(cell.row - 1) * 100})`}>{children}</g>
  );
}

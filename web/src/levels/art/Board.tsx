import type { Side } from "gridfall";
import type { ComponentChildren } from "preact";
import { Badge, BlockerArt } from "./Blockers";
import { Gem } from "./Gem";
import { type Look, SIDES, type TileLook } from "./look";

const turnTo = (side: Side): string => `rotate(${SIDES.indexOf(side) * 90})`;

export function TileArt({ tile }: { tile: TileLook }) {
  if (tile.blocker) return <BlockerArt look={tile.blocker} />;
  return (
    <>
      <Gem color={tile.color} special={tile.special} />
      {tile.countdown !== undefined && <Badge text={tile.countdown} x={0} y={2} fill="#b3152d" />}
    </>
  );
}

/** What lies below a cell's contents. */
function Floor({ look: { belt, under } }: { look: Look }) {
  return (
    <>
      {belt && (
        <g transform={turnTo(belt)}>
          <rect x="-46" y="-50" width="92" height="100" fill="#4b5178" />
          <path
            d="M-42-22 0-46l42 24M-42 44 0 20l42 24"
            fill="none"
            stroke="#9aa2d4"
            stroke-width="7"
          />
        </g>
      )}
      {under && <BlockerArt look={under} />}
    </>
  );
}

export function Contents({ look: { tile, filling, cover } }: { look: Look }) {
  return (
    <>
      {tile && <TileArt tile={tile} />}
      {filling && <BlockerArt look={filling} />}
      {cover && <BlockerArt look={cover} />}
    </>
  );
}

/** What stands on a cell's edges. */
function Fittings({ look }: { look: Look }) {
  const portal = (label: string | undefined, y: number, fill: string) =>
    label && (
      <>
        <rect x="-42" y={y - 5} width="84" height="10" rx="5" fill={fill} />
        <g transform={`translate(0 ${y * 0.9}) scale(.8)`}>
          <Badge text={label} x={0} y={0} />
        </g>
      </>
    );
  return (
    <>
      {look.entry && <path d="M-13-52h26L0-38Z" fill="#8f97ff" />}
      {look.spawns && <path d="M-32-50h12l-6 9ZM20-50h12l-6 9Z" fill="#ffd76a" />}
      {look.exit && <path d="M-15 39 0 50l15-11" fill="none" stroke="#6fe0a0" stroke-width="6" />}
      {portal(look.portalIn, 46, "#ff9d47")}
      {portal(look.portalOut, -46, "#4cc9ff")}
      {look.walls?.map((side) => (
        <rect
          key={side}
          x="-52"
          y="-55"
          width="104"
          height="10"
          rx="5"
          fill="#eef0ff"
          transform={turnTo(side)}
        />
      ))}
    </>
  );
}

/** One cell alone, as on a button. */
export function Sample({ look }: { look: Look }) {
  // A mark on the cell's edge is all that there is to see of some looks, so it is seen from near.
  const top = look.entry || look.portalOut ? -45 : look.exit || look.portalIn ? 43 : undefined;
  const side = look.spawns || look.portalIn || look.portalOut ? 84 : 56;
  const box =
    top === undefined ? "-58 -58 116 116" : `${-side / 2} ${top - side / 2} ${side} ${side}`;
  return (
    <svg class="sample" viewBox={box} aria-hidden="true">
      {look.gap && (
        <path
          d="M-26-26 26 26M26-26-26 26"
          stroke="#9aa2d4"
          stroke-width="10"
          stroke-linecap="round"
        />
      )}
      <Floor look={look} />
      <Contents look={look} />
      <Fittings look={look} />
    </svg>
  );
}

interface Props {
  looks: Look[][];
  /** Draws what a cell holds, where that is in motion. Rows and columns count from 0. */
  contents?: (look: Look, row: number, column: number) => ComponentChildren;
  children?: ComponentChildren;
}

/** A whole board. The origin is at the middle of its first cell. */
export function Board({ looks, contents = (look) => <Contents look={look} />, children }: Props) {
  const layer = (draw: NonNullable<Props["contents"]>) =>
    looks.map((cells, row) =>
      cells.map((look, column) => {
        const at = `translate(${column * 100} ${row * 100})`;
        return look.gap ? null : (
          <g key={at} transform={at}>
            {draw(look, row, column)}
          </g>
        );
      }),
    );
  return (
    <svg
      class="gems"
      viewBox={`-50 -50 ${(looks[0]?.length ?? 1) * 100} ${looks.length * 100}`}
      aria-hidden="true"
    >
      {layer((look, row, column) => (
        <>
          <rect
            class={(row + column) % 2 ? "floor odd" : "floor"}
            x="-48"
            y="-48"
            width="96"
            height="96"
            rx="14"
          />
          <Floor look={look} />
        </>
      ))}
      {layer(contents)}
      {layer((look) => (
        <Fittings look={look} />
      ))}
      {children}
    </svg>
  );
}

// Blockers. A level names its own kinds, so their look follows from their properties.

import { Solid } from "./Gem";
import { type BlockerLook, COLORS } from "./look";

const BLOCK = "M-32-44h64q12 0 12 12v62q0 12-12 12h-64q-12 0-12-12v-62q0-12 12-12Z";
const HEXAGON = "M0-45 40-23v46L0 45-40 23v-46Z";
const TINTS = ["#c9a45c", "#8f9bb8", "#b9805f", "#7fa89b", "#a98bb5"];

function tintOf({ name, kind }: BlockerLook): string {
  const color = COLORS.find((it) => it === kind.color);
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return color ? `var(--${color})` : (TINTS[sum % TINTS.length] as string);
}

/** A number or a letter in a corner of the cell. */
export function Badge({
  text,
  x,
  y,
  fill = "#14152b",
}: {
  text: string | number;
  x: number;
  y: number;
  fill?: string;
}) {
  return (
    <g class="badge" transform={`translate(${x} ${y})`}>
      <circle r="17" fill={fill} />
      <text>{text}</text>
    </g>
  );
}

function Initial({ name }: { name: string }) {
  return (
    <text class="on-tile" font-size="40">
      {[...name][0]?.toUpperCase()}
    </text>
  );
}

function Under({ name, layers, kind }: BlockerLook) {
  const fill = name === "jelly" ? "#ff7ac0" : kind.paints ? "#d6402f" : "#59d0c0";
  return (
    <>
      <rect
        x="-46"
        y="-46"
        width="92"
        height="92"
        rx={name === "jelly" ? 18 : 4}
        fill={fill}
        fill-opacity={layers > 1 || kind.paints ? 0.62 : 0.3}
        stroke={fill}
        stroke-width="3"
        stroke-dasharray={name === "jelly" ? undefined : "12 6"}
      />
      {layers > 1 && (
        <rect
          x="-39"
          y="-39"
          width="78"
          height="78"
          rx="13"
          fill="none"
          stroke="#fff7"
          stroke-width="2.5"
        />
      )}
    </>
  );
}

function Over({ name, kind }: BlockerLook) {
  if (name === "lock") {
    const chains = "M-40-40 40 40M40-40-40 40";
    return (
      <g stroke-linecap="round" fill="none">
        <path d={chains} stroke="#14152b" stroke-width="13" />
        <path d={chains} stroke="#d5daea" stroke-width="8" stroke-dasharray="11 11" />
      </g>
    );
  }
  return (
    <>
      <path
        d={BLOCK}
        fill="#cdeeff"
        fill-opacity={kind.hides ? 0.78 : 0.35}
        stroke="#fff"
        stroke-width="3"
      />
      <path
        d="M0-24v48M-21-12 21 12M21-12-21 12"
        stroke="#fff"
        stroke-width="5"
        stroke-linecap="round"
      />
    </>
  );
}

function Filling(look: BlockerLook) {
  const { name, kind } = look;
  if (name === "crate") {
    return (
      <>
        <Solid d={BLOCK} fill="#b9814a" />
        <path
          d="M-31-32h62v62h-62ZM-31-32 31 30M31-32-31 30"
          fill="none"
          stroke="#6e4520"
          stroke-width="6"
          stroke-linejoin="round"
        />
      </>
    );
  }
  if (kind.spreads) {
    return (
      <>
        <Solid d={BLOCK} fill="#4d8a3c" />
        <path
          d="M-20-16h.1M16-22h.1M22 14h.1M-14 20h.1M0-1h.1"
          stroke="#9bd36c"
          stroke-width="17"
          stroke-linecap="round"
        />
      </>
    );
  }
  return (
    <>
      <Solid d={kind.makes ? HEXAGON : BLOCK} fill={kind.makes ? "#f0ae2c" : tintOf(look)} />
      <Initial name={name} />
    </>
  );
}

function Loose(look: BlockerLook) {
  if (look.kind.leaves) {
    return (
      <>
        <Solid d="M-25-8h50Q27 26 0 38-27 26-25-8Z" fill="#e0a662" />
        <Solid d="M-32-4q0-24 28-26v-9h8v9q28 2 28 26Z" fill="#8a5a32" />
      </>
    );
  }
  return (
    <>
      <Solid d="M0-38a38 38 0 1 0 .1 0Z" fill="#dfe3ee" />
      <circle r="26" fill={tintOf(look)} />
      <Initial name={look.name} />
    </>
  );
}

export function BlockerArt({ look }: { look: BlockerLook }) {
  const { place } = look.kind;
  const Art =
    place === "under" ? Under : place === "over" ? Over : place === "loose" ? Loose : Filling;
  // Each place has its own corner. Jelly shows a second layer by a second rim.
  const [x, y] = [place === "under" ? -31 : 31, place === "over" ? -31 : 31];
  return (
    <>
      <Art {...look} />
      {look.layers > (place === "under" ? 2 : 1) && <Badge text={look.layers} x={x} y={y} />}
    </>
  );
}

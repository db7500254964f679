// Tiles. Like all of a board's art, they are drawn around the origin, in a cell 100 units wide.

import type { Color, Special } from "gridfall";
import { useId } from "preact/hooks";
import { COLORS } from "./look";

/** Each color has a shape of its own, so that nobody needs to tell the colors apart. */
const SHAPES: Record<Color, string> = {
  red: "M-15-31h30q16 0 16 16v30q0 16-16 16h-30q-16 0-16-16v-30q0-16 16-16Z",
  green: "M-8-30q8-12 16 0l28 48q6 13-8 13h-56q-14 0-8-13Z",
  blue: "M-7-35q7-6 14 0l27 28q6 7 0 14l-27 28q-7 6-14 0l-27-28q-6-7 0-14Z",
  yellow:
    "M-5-34q5-7 10 0l10 16 18 5q8 3 3 10L24 11l1 19q0 8-8 6L0 29l-17 7q-8 2-8-6l1-19-12-14q-5-7 3-10l18-5Z",
  purple: "M-5-36q5-3 10 0l23 13q5 3 5 9v28q0 6-5 9L5 36q-5 3-10 0l-23-13q-5-3-5-9v-28q0-6 5-9Z",
  orange: "M0-33a33 33 0 1 0 .1 0Z",
  cyan: "M-5-36q5-5 10 0Q29-10 29 8a29 28 0 0 1-58 0q0-18 24-44Z",
  pink: "M0-19c10-22 37-13 36 9Q34 13 4 33q-4 2-8 0-30-20-32-43c-1-22 26-31 36-9Z",
};

/** A shape with a shadow below it and light on it. */
export function Solid({ d, fill }: { d: string; fill: string }) {
  return (
    <>
      <path d={d} fill="#0006" transform="translate(0 4)" />
      <path d={d} fill={fill} />
      <path d={d} fill="url(#gloss)" stroke="#fff4" stroke-width="2" />
    </>
  );
}

/** The light that all solids share. The page holds it once. */
export function Gloss() {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <radialGradient id="gloss" cx=".35" cy=".2" r=".9">
        <stop offset="0" stop-color="#fff" stop-opacity=".6" />
        <stop offset=".45" stop-color="#fff" stop-opacity="0" />
        <stop offset=".6" stop-opacity="0" />
        <stop offset="1" stop-opacity=".22" />
      </radialGradient>
    </svg>
  );
}

function Stripes({ shape, isUpright }: { shape: string; isUpright: boolean }) {
  const id = useId();
  return (
    <g clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <path d={shape} />
      </clipPath>
      <path
        d="M-40-16h80M-40 2h80M-40 20h80"
        stroke="#fffe"
        stroke-width="8"
        transform={isUpright ? "rotate(90) translate(0 -2)" : undefined}
      />
    </g>
  );
}

function ColorBomb() {
  return (
    <>
      <Solid d={SHAPES.orange} fill="#3a3552" />
      {COLORS.map((color, index) => (
        <circle
          key={color}
          cy="-22"
          r="7"
          fill={`var(--${color})`}
          transform={`rotate(${index * 45})`}
        />
      ))}
      <circle r="8" fill="#fff" />
    </>
  );
}

export function Gem({ color, special }: { color?: Color; special?: Special }) {
  if (special === "color_bomb") return <ColorBomb />;
  if (!color && !special) return <circle r="20" fill="#fff" opacity=".2" />;
  const shape = SHAPES[color ?? "orange"];
  const isBomb = special === "bomb" || special?.startsWith("lit");
  return (
    <>
      {isBomb && (
        <path
          d="M0-48 10-36 26-41 28-25 44-20 37-5 48 8 34 17 34 34 17 34 8 48-5 37-20 44-25 28-41 26-36 10-48 0-37-10-41-26-25-28-20-44-8-38Z"
          fill={special === "bomb" ? "#fff" : "#ffd76a"}
        />
      )}
      <g transform={isBomb ? "scale(.85)" : undefined}>
        <Solid d={shape} fill={`var(--${color ?? "gray"})`} />
      </g>
      {special?.endsWith("stripe") && (
        <Stripes shape={shape} isUpright={special === "column_stripe"} />
      )}
      {special === "flyer" && (
        <path
          d="M-24 2 24-20 10 24 0 9Z"
          fill="#fff"
          stroke="#0007"
          stroke-width="3"
          stroke-linejoin="round"
        />
      )}
    </>
  );
}

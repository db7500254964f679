import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../state/settings";

export interface Scales {
  x(value: number): number;
  y(share: number): number;
}

interface Props {
  label: string;
  height: number;
  /** The values at the two ends of the x axis, and those that are written under it. */
  domain: [low: number, high: number];
  ticks: number[];
  children: (scales: Scales) => ComponentChildren;
}

const MARGIN = { left: 40, right: 12, top: 10, bottom: 22 };

/** Axes for shares from 0 to 1. It is drawn in pixels, so its text is of one size at any width. */
export function Chart({ label, height, domain: [low, high], ticks, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  const { left, right, top, bottom } = MARGIN;
  const x = (value: number): number =>
    left + ((value - low) / (high - low || 1)) * (width - left - right);
  const y = (share: number): number => top + (1 - share) * (height - top - bottom);
  return (
    <svg ref={svg} class="chart" height={height} role="img" aria-label={label}>
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share} transform={`translate(${left} ${y(share)})`}>
          <line x2={width - left - right} />
          <text x="-6" dy=".35em" text-anchor="end">
            {percent(share)}
          </text>
        </g>
      ))}
      {ticks.map((tick) => (
        <text key={tick} x={x(tick)} y={height - 5} text-anchor="middle">
          {tick}
        </text>
      ))}
      {children({ x, y })}
    </svg>
  );
}

/** At most about `most` round numbers from 1 to `high`. */
export function ticksTo(high: number, most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, high / most)));
  const step = power * ([1, 2, 5].find((times) => high / (power * times) <= most) ?? 10);
  return Array.from({ length: Math.floor(high / step) }, (_, index) => (index + 1) * step);
}

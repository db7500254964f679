/** Each icon's strokes, on a grid of 24. */
const PATHS = {
  alert: "M12 4 21 20H3ZM12 10v4M12 17v.1",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2ZM12 7v13",
  bot: "M5 9h14v10H5ZM12 9V5M9.5 13v1M14.5 13v1M2 13v3M22 13v3",
  bulb: "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7ZM10 20h4",
  chart: "M4 4v16h16M8 15l4-6 3 3 5-6",
  check: "m5 13 4.5 4.500L19 7",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  dice: "M4 4h16v16H4ZM8.5 8.500v.1M15.5 15.500v.1M12 12v.1",
  down: "m6 9 6 6 6-6",
  drop: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  gem: "M7 4h10l4 6-9 11-9-11ZM3 10h18",
  hammer: "m13 4 7 7-3 3-7-7ZM13 11l-9 9",
  left: "m15 6-6 6 6 6",
  link: "M10 14l4-4M11 7l1.5-1.500a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.500a4.2 4.2 0 0 1-6-6L7 11",
  open: "M3 19V5h6l2 3h10v11Z",
  pause: "M8 5v14M16 5v14",
  piece: "M3 12h18v6H3ZM9 18V6h6v12",
  play: "M7 4.5 19 12 7 19.500Z",
  plus: "M12 5v14M5 12h14",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  right: "m9 6 6 6-6 6",
  save: "M12 4v11m-4-4 4 4 4-4M4 16v4h16v-4",
  shuffle: "M3 7h4l9 10h5m-3-3 3 3-3 3M3 17h4l9-10h5m-3-3 3 3-3 3",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 3v18M15 5v14M18 7v10",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  tune: "M4 7h16M4 17h16M9 4v6M15 14v6",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  undo: "m9 5-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

// A block or a rectangle is [left, right, bottom, top]. A hole is [block, kind, area, rectangles].
const stage = byId("stage");
stage.append(byId("view").content);
const canvas = stage.querySelector("canvas");
const pen = canvas.getContext("2d");
const [INK, FAINT, BLOCK, NEWEST, HOLE, NEW_HOLE, CONTACT] = ["#1f2530", "#687182", "#a8c0ef", "#f9e3a1", "#f7c8c9", "#ee8c8f", "#137333"];
const union = (a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.max(a[3], b[3])];
const common = (a, b) => [Math.max(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.min(a[3], b[3])];
const say = (name, values) => words[name].replace(/{(\w+)}/g, (_, word) => values[word]);
const letter = (index) => (index < 26 ? String.fromCharCode(65 + index) : "");
const pile = blocks.reduce(union, blocks[0]);
let shown = 0;

// The block and its holes within the pile, with a margin that a narrow screen keeps small.
function around(step, sealed) {
  const [left, right, bottom, top] = sealed.flatMap((hole) => hole[3]).reduce(union, blocks[step]);
  const dx = Math.ceil(Math.max(canvas.clientWidth / 80, (right - left) / 4));
  const dy = Math.max(3, Math.ceil((top - bottom) / 3));
  return [Math.max(pile[0], left - dx), Math.min(pile[1], right + dx), Math.max(0, bottom - dy), top + dy];
}

function write(text, x, y, size, color, align) {
  Object.assign(pen, { font: `${size}px system-ui, sans-serif`, fillStyle: color, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

// Fits `view` to the canvas, in the page's own pixels, so that text keeps its size on any screen.
// Returns the functions that place an x and a y, and whether both axes have one scale.
function fit(view) {
  const [width, left] = [canvas.clientWidth, 14 + 9 * String(view[3]).length];
  const tallest = Math.max(240, Math.min(1.2 * width, innerHeight - 240));
  let [sx, sy] = [(width - left - 12) / (view[1] - view[0]), tallest / (view[3] - view[2])];
  const toScale = Math.max(sx / sy, sy / sx) < 4 || Math.min(sx, sy) >= 20;
  if (toScale) sx = sy = Math.min(sx, sy, 110);
  const ground = 12 + sy * (view[3] - view[2]);
  [canvas.width, canvas.height] = [width * devicePixelRatio, (ground + 32) * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  return [(x) => left + (x - view[0]) * sx, (y) => ground - (y - view[2]) * sy, toScale];
}

// Draws the pile after `step`, and returns whether both axes have one scale.
function draw(step, sealed, view) {
  const [X, Y, toScale] = fit(view);
  function box(rectangle, fill, outlined, label) {
    const [left, right, bottom, top] = common(rectangle, view);
    if (left >= right || bottom >= top) return;
    const [x, y, width, height] = [X(left), Y(top), X(right) - X(left), Y(bottom) - Y(top)];
    pen.fillStyle = fill;
    pen.fillRect(x, y, width + 0.3, height + 0.3);
    if (outlined && width > 3 && height > 3) pen.strokeRect(x, y, width, height);
    const size = Math.min(22, height - 3, (width - 3) / (0.62 * String(label).length));
    if (label && size >= 9) write(label, x + width / 2, y + height / 2, size, INK, "center");
  }

  pen.strokeStyle = INK;
  for (const [block, , , rectangles] of holes) {
    if (block < step) for (const rectangle of rectangles) box(rectangle, HOLE, false, "");
  }
  const area = ([left, right, bottom, top]) => (right - left) * (top - bottom);
  sealed.forEach(([, , , rectangles], index) => {
    const largest = rectangles.reduce((a, b) => (area(b) > area(a) ? b : a));
    for (const rectangle of rectangles) box(rectangle, NEW_HOLE, false, rectangle === largest ? letter(index) : "");
  });
  for (let index = 0; index <= step; index++) box(blocks[index], index === step ? NEWEST : BLOCK, true, index + 1);
  pen.fillStyle = INK;
  if (view[2] === 0) pen.fillRect(X(view[0]) - 4, Y(0), X(view[1]) - X(view[0]) + 8, 4);

  // What the new block has in common with the ground or an earlier block is a line or a point.
  const [left, right, bottom, top] = blocks[step];
  const thickness = Math.max(2, Math.min(6, (X(1) - X(0)) / 4, (Y(0) - Y(1)) / 4));
  pen.fillStyle = CONTACT;
  for (const other of [[left, right, 0, 0]].concat(blocks.slice(0, step))) {
    const [x0, x1, y0, y1] = common(other, blocks[step]);
    if (x0 > x1 || y0 > y1) continue;
    const reach = x0 === x1 && y0 === y1 ? thickness : thickness / 2;
    pen.beginPath();
    pen.roundRect(X(x0) - reach, Y(y1) - reach, X(x1) - X(x0) + 2 * reach, Y(y0) - Y(y1) + 2 * reach, reach);
    pen.fill();
  }

  const [ruler, margin] = [Y(view[2]) + 20, X(view[0]) - 9];
  const half = (x) => 4.5 * String(x).length;
  const rightAt = Math.min(Math.max(X(right), Math.max(X(left), half(left)) + half(left) + half(right) + 6), canvas.clientWidth - half(right));
  write(left, Math.max(half(left), Math.min(X(left), rightAt - half(left) - half(right) - 6)), ruler, 14, FAINT, "center");
  write(right, rightAt, ruler, 14, FAINT, "center");
  write(bottom, margin, Math.max(Y(bottom), Y(top) + 15), 14, FAINT, "right");
  write(top, margin, Y(top), 14, FAINT, "right");
  return toScale;
}

function show(step) {
  shown = step;
  const sealed = holes.filter((hole) => hole[0] === step);
  const toScale = draw(step, sealed, byId("whole").checked ? pile : around(step, sealed));
  const [left, right, bottom, top] = blocks[step];
  const count = sealed.length;
  const title = say(count === 1 ? "sealsOne" : "seals", { block: step + 1, holes: count });
  stage.querySelector("h2").textContent = canvas.ariaLabel = title;
  const notes = [
    say("place", { left, right, bottom, height: top - bottom }),
    say("contacts"),
    say("formula", { contacts: count + 1, holes: count }),
    ...sealed.slice(0, 26).map(([, kind, area], index) => say("hole", { letter: letter(index), kind: kinds[kind], area })),
  ];
  if (count > 26) notes.push(say("more", { more: count - 26 }));
  if (!toScale) notes.push(say("scales"));
  byId("notes").replaceChildren(...notes.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

byId("whole").after(" " + say("whole"));
byId("whole").checked = startsWhole;
byId("whole").onchange = window.onresize = () => blocks.length && show(shown);
stepper(blocks.length, show);

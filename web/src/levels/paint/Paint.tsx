import { signal } from "@preact/signals";
import type { Sketch } from "gridfall/internal";
import { t } from "../../state/settings";
import { Choice } from "../../ui/Choice";
import { NumberField, Select } from "../../ui/fields";
import { PaintGrid } from "../../ui/PaintGrid";
import { Surface } from "../../ui/Surface";
import { Board, Sample } from "../art/Board";
import { type Look, SPECIALS } from "../art/look";
import { apply } from "../draft";
import { describeCell, word } from "../words";
import { type Dials, FIRST_DIALS, type Tool, toolsFor } from "./tools";

// The tool stays in hand while the designer plays, or turns to another level.
const toolId = signal("jelly");
const dials = signal(FIRST_DIALS);

function turn(patch: Partial<Dials>): void {
  dials.value = { ...dials.value, ...patch };
}

function ToolDials({ dial, kinds }: { dial: Tool["dial"]; kinds: Sketch["kinds"] }) {
  const now = dials.value;
  const loose = Object.keys(kinds).filter((name) => kinds[name]?.place === "loose");
  switch (dial) {
    case "layers":
      return (
        <NumberField
          label={t("Layers", "层数")}
          min={1}
          max={7}
          value={now.layers}
          onChange={(layers) => turn({ layers })}
        />
      );
    case "countdown":
      return (
        <NumberField
          label={t("Within moves", "限定步数")}
          min={1}
          max={99}
          value={now.countdown}
          onChange={(countdown) => turn({ countdown })}
        />
      );
    case "portal":
      return (
        <Select
          label={t("Portal", "传送门")}
          value={now.portal}
          options={[..."abcdefgh"].map((it) => [it, it])}
          onChange={(portal) => turn({ portal })}
        />
      );
    case "spawn":
      return (
        <>
          <Select
            label={t("Drops", "生成")}
            value={now.spawn}
            options={[...SPECIALS, "countdown", ...loose].map((it) => [it, word(it)])}
            onChange={(spawn) => turn({ spawn })}
          />
          <NumberField
            label="%"
            min={1}
            max={100}
            value={now.percent}
            onChange={(percent) => turn({ percent })}
          />
        </>
      );
    default:
      return null;
  }
}

export function Paint({ text, sketch, looks }: { text: string; sketch: Sketch; looks: Look[][] }) {
  const groups = toolsFor(sketch, dials.value);
  const tools = groups.flatMap(([, members]) => members);
  const { id, label, brush, dial } =
    tools.find((it) => it.id === toolId.value) ?? (tools[0] as Tool);
  const [rows, columns] = [looks.length, looks[0]?.length ?? 0];
  return (
    <>
      <div class="well">
        <Surface {...{ rows, columns }} cell={50}>
          <Board looks={looks} />
          <PaintGrid
            label={t("Level's board", "关卡棋盘")}
            {...{ rows, columns }}
            describe={([row, column]) => describeCell(looks[row]?.[column])}
            onStroke={(stroke) =>
              apply(text, { change: "paint", cells: stroke.spots, brush }, stroke.id)
            }
          />
        </Surface>
      </div>
      <div class="row inline-fields tool-in-hand">
        <p class="grow">
          <strong>{label}</strong>{" "}
          <span class="hint">{t("Paint it again to take it away.", "再涂一次即可去掉。")}</span>
        </p>
        <ToolDials dial={dial} kinds={sketch.kinds} />
      </div>
      <div class="palette">
        {groups.map(([name, members]) => (
          <div key={name}>
            <span class="caption">{name}</span>
            <Choice
              look="swatches"
              group="tool"
              label={name}
              value={id}
              options={members.map((it) => ({
                value: it.id,
                label: it.label,
                picture: <Sample look={it.look} />,
              }))}
              onChange={(chosen) => {
                toolId.value = chosen;
              }}
            />
          </div>
        ))}
      </div>
    </>
  );
}

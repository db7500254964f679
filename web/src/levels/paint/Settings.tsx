// The keys of a level as a form. Each control changes the text, and shows what the text says.

import type { Keys, Sketch } from "gridfall/internal";
import { t } from "../../state/settings";
import { isRecord } from "../../state/shape";
import { Button } from "../../ui/Button";
import { NumberField, Select, TextField, Toggle } from "../../ui/fields";
import { GoalArt } from "../art/GoalArt";
import { COLORS } from "../art/look";
import { apply } from "../draft";
import { word } from "../words";

interface Props {
  text: string;
  sketch: Sketch;
}

const numberOf = (value: unknown): number | undefined =>
  typeof value === "number" ? value : undefined;
const tableOf = (value: unknown): Keys => (isRecord(value) ? value : {});

function set(text: string, path: string[], value: unknown): void {
  apply(text, { change: "set", path, value }, path.join("."));
}

function Goals({ text, sketch: { keys, kinds } }: Props) {
  const goals = tableOf(keys.goals);
  const blockers = ["jelly", "crates", "locks", ...Object.keys(tableOf(keys.kinds))];
  const all = [
    ...COLORS.slice(0, numberOf(keys.colors)),
    ...blockers,
    "stripes",
    "bombs",
    "color_bombs",
    "flyers",
    "score",
  ];
  const unused = all.filter((goal) => !Object.hasOwn(goals, goal));
  const firstTarget = (goal: string): string | number =>
    blockers.includes(goal) ? "all" : goal === "score" ? 5000 : 10;
  return (
    <fieldset>
      <legend>{t("Goals", "目标")}</legend>
      {Object.entries(goals).map(([goal, target]) => (
        <div key={goal} class="row inline-fields goal-row">
          <GoalArt {...{ goal, kinds }} />
          <NumberField
            label={word(goal)}
            min={1}
            max={1e9}
            value={numberOf(target)}
            placeholder={t("all", "全部")}
            onChange={(count) => set(text, ["goals", goal], count)}
            onClear={blockers.includes(goal) ? () => set(text, ["goals", goal], "all") : undefined}
          />
          <Button
            icon="close"
            label={t(`Remove the goal ${word(goal)}`, `移除目标：${word(goal)}`)}
            onClick={() => set(text, ["goals", goal], null)}
          />
        </div>
      ))}
      <Select
        label={t("Add a goal", "添加目标")}
        isLabelHidden
        value=""
        options={[
          ["", t("Add a goal…", "添加目标…")],
          ...unused.map((goal) => [goal, word(goal)] as const),
        ]}
        onChange={(goal) => goal && set(text, ["goals", goal], firstTarget(goal))}
      />
    </fieldset>
  );
}

function Rules({ text, sketch }: Props) {
  const rules = tableOf(sketch.keys.rules);
  const switches: [key: string, byDefault: boolean, label: string][] = [
    ["specials", true, t("Runs make specials", "连线生成特殊棋子")],
    ["squares", false, t("Squares make flyers", "方形生成飞弹")],
    ["tap", false, t("Specials fire when tapped", "点击触发特殊棋子")],
    ["slide", false, t("Tiles slide diagonally", "棋子可斜向滑落")],
    ["shuffle", true, t("A stuck board is shuffled", "无棋可走时洗牌")],
    ["bombs_fire_twice", false, t("Bombs fire twice", "炸弹爆炸两次")],
  ];
  return (
    <fieldset>
      <legend>{t("Rules", "规则")}</legend>
      {switches.map(([key, byDefault, label]) => (
        <Toggle
          key={key}
          label={label}
          value={(rules[key] ?? byDefault) === true}
          onChange={(isOn) => set(text, ["rules", key], isOn === byDefault ? null : isOn)}
        />
      ))}
    </fieldset>
  );
}

export function Settings({ text, sketch }: Props) {
  const { keys, cells } = sketch;
  const size = { rows: cells.length, columns: cells[0]?.length ?? 0 };
  const resize = (patch: Partial<typeof size>): void =>
    apply(text, { change: "resize", ...size, ...patch });
  const target = numberOf(keys.target_win_rate);
  const colors = "colours" in keys ? "colours" : "colors";
  return (
    <>
      <div class="row">
        <TextField
          label={t("Name", "名称")}
          value={typeof keys.name === "string" ? keys.name : ""}
          onChange={(name) => set(text, ["name"], name || null)}
        />
      </div>
      <div class="row bottom">
        <NumberField
          label={t("Rows", "行数")}
          min={3}
          max={16}
          value={size.rows}
          onChange={(rows) => resize({ rows })}
        />
        <NumberField
          label={t("Columns", "列数")}
          min={3}
          max={16}
          value={size.columns}
          onChange={(columns) => resize({ columns })}
        />
        <NumberField
          label={t("Colors", "颜色数")}
          min={3}
          max={8}
          value={numberOf(keys[colors])}
          onChange={(count) => set(text, [colors], count)}
        />
        <NumberField
          label={t("Moves", "步数")}
          min={1}
          max={100_000}
          value={numberOf(keys.moves)}
          onChange={(count) => set(text, ["moves"], count)}
        />
        <NumberField
          label={t("Target win rate, %", "目标胜率 %")}
          min={1}
          max={100}
          value={target && Math.round(target * 100)}
          onChange={(percent) => set(text, ["target_win_rate"], percent / 100)}
          onClear={() => set(text, ["target_win_rate"], null)}
        />
      </div>
      <Goals {...{ text, sketch }} />
      <Rules {...{ text, sketch }} />
    </>
  );
}

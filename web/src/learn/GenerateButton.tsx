import type { Problem } from "gridfall";
import { generate, inputKinds } from "gridfall/internal";
import { useState } from "preact/hooks";
import { attempt, type Fault } from "../jobs/fault";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FaultNote } from "../ui/FaultNote";
import { NumberField, Select } from "../ui/fields";
import { inputs } from "./inputs";

const CHINESE_KINDS: Record<string, string | undefined> = {
  random: "随机",
  crossings: "交叉",
  edges: "边界",
  pairs: "成对",
  long: "长连",
  largest: "最大",
  floating: "悬空",
  offset: "偏移",
  hooks: "挂钩",
  lines: "满行",
  wide: "宽积木",
  corners: "角接触",
  combs: "梳子",
  ladders: "梯子",
  stretched: "拉伸",
  mixed: "混合",
  towers: "高塔",
};

const kindName = (kind: string): string => t(kind, CHINESE_KINDS[kind] ?? kind);

export function GenerateButton({ problem }: { problem: Problem }) {
  const [isOpen, setOpen] = useState(false);
  const [options, setOptions] = useState({
    kind: "random",
    size: problem === "holes" ? 16 : 8,
    seed: 1,
  });
  const [fault, setFault] = useState<Fault>();
  const change = (patch: Partial<typeof options>): void => setOptions({ ...options, ...patch });
  const sizeName = {
    drop: t("Rows in use", "占用行数"),
    clear: t("Side", "边长"),
    holes: t("Blocks", "积木数"),
  }[problem];

  function make(): void {
    const made = attempt(() => generate(problem, options));
    setFault(made.fault);
    if (made.fault) return;
    const name = `${kindName(options.kind)} ${options.seed}`;
    inputs.add({ name, problem, input: made.value, output: "" });
    change({ seed: options.seed + 1 });
    setOpen(false);
  }

  return (
    <>
      <Button icon="dice" onClick={() => setOpen(true)}>
        {t("Generate", "生成")}
      </Button>
      {isOpen && (
        <Dialog title={t("Generate an input", "生成输入")} onClose={() => setOpen(false)}>
          <p class="hint">
            {t(
              "Each kind aims at a mistake that programs often make.",
              "每种类型都针对程序常犯的一类错误。",
            )}
          </p>
          <div class="row bottom">
            <Select
              label={t("Kind", "类型")}
              value={options.kind}
              options={inputKinds(problem).map((kind) => [kind, kindName(kind)])}
              onChange={(kind) => change({ kind })}
            />
            <NumberField
              label={sizeName}
              min={1}
              max={100_000}
              value={options.size}
              onChange={(size) => change({ size })}
            />
            <NumberField
              label={t("Seed", "种子")}
              min={0}
              max={1e9}
              value={options.seed}
              onChange={(seed) => change({ seed })}
            />
            <Button tone="primary" onClick={make}>
              {t("Make it", "生成输入")}
            </Button>
          </div>
          <FaultNote fault={fault} />
        </Dialog>
      )}
    </>
  );
}

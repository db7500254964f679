import { signal } from "@preact/signals";
import type { Page } from "gridfall";
import { Practice, type PracticeOptions } from "gridfall/internal";
import { useMemo } from "preact/hooks";
import { attempt } from "../../jobs/fault";
import { t } from "../../state/settings";
import { Card } from "../../ui/Card";
import { FaultNote } from "../../ui/FaultNote";
import { Select, Toggle } from "../../ui/fields";
import { StartFields, startAt } from "../StartFields";
import { Arena } from "./Arena";
import { controls } from "./controls";

/** The positions that each opponent looks at for a move. */
const NODES = { none: 0, quick: 200, careful: 2000, deep: 20_000 };

const rival = signal<keyof typeof NODES>("none");

/** A game that starts from `page`. It starts anew when a setting changes. */
export function PlayBoard({ page }: { page: Page }) {
  const { gravity } = controls.value;
  const opponent = rival.value !== "none" ? { nodes: NODES[rival.value] } : undefined;
  const options = JSON.stringify({
    start: startAt(page),
    gravity,
    opponent,
  } satisfies PracticeOptions);
  const { value: game, fault } = useMemo(
    () => attempt(() => new Practice(JSON.parse(options))),
    [options],
  );
  return game ? <Arena game={game} /> : <FaultNote fault={fault} />;
}

export function GameSettings({ page }: { page: Page }) {
  return (
    <Card title={t("Game settings", "对局设置")}>
      <StartFields page={page} />
      <div class="row bottom">
        <Select
          label={t("Opponent", "对手")}
          value={rival.value}
          onChange={(chosen) => {
            rival.value = chosen;
          }}
          options={[
            ["none", t("None", "无")],
            ["quick", t("A hasty bot", "草率的机器人")],
            ["careful", t("A careful bot", "细心的机器人")],
            ["deep", t("The full bot", "最强的机器人")],
          ]}
        />
        <Toggle
          label={t("Gravity", "重力")}
          value={controls.value.gravity}
          onChange={(isOn) => controls.update((old) => ({ ...old, gravity: isOn }))}
        />
      </div>
    </Card>
  );
}

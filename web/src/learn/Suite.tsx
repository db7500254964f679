import type { Problem } from "gridfall";
import type { SuiteOptions } from "gridfall/internal";
import { useEffect, useState } from "preact/hooks";
import { useJob } from "../jobs/useJob";
import { download } from "../state/files";
import { complain } from "../state/notices";
import { language, t } from "../state/settings";
import { Button } from "../ui/Button";
import { FaultNote } from "../ui/FaultNote";
import { NumberField, Select } from "../ui/fields";
import { Progress } from "../ui/Progress";

export function Suite({ problem }: { problem: Problem }) {
  const [count, setCount] = useState(20);
  const [judge, setJudge] = useState("");
  const [order, setOrder] = useState<SuiteOptions>();
  const packed = useJob("packSuite", order ? [problem, order, language.value] : null);
  const suite = packed.isFresh ? packed.value : undefined;
  useEffect(() => {
    if (!suite || !order) return;
    // A judge's package is named after its problem, which Kattis requires.
    download(
      `${problem}${order.judge ? "" : "-tests"}.zip`,
      suite.archive as Uint8Array<ArrayBuffer>,
    );
    if (suite.statement) download(`${problem}.md`, suite.statement);
    if (suite.warning) complain(suite.warning);
    setOrder(undefined);
  }, [suite, order, problem]);
  function start(): void {
    setOrder({ count, judge: judge || null });
    packed.restart();
  }
  return (
    <>
      <h3>{t("A test suite that catches mistakes", "一套能抓住错误的测试数据")}</h3>
      <p class="hint">
        {t(
          "These are the inputs that between them catch the most wrong programs, each with its answer. Take them as plain files, or as a package that an online judge imports.",
          "这些输入合在一起能抓住最多的错误程序，每个都附有答案。可以下载普通文件，也可以下载供在线评测系统导入的题目包。",
        )}
      </p>
      <div class="row bottom">
        <NumberField
          label={t("Tests", "测试点数")}
          min={1}
          max={40}
          value={count}
          onChange={setCount}
        />
        <Select
          label={t("Form", "格式")}
          value={judge}
          onChange={setJudge}
          options={[
            ["", t(".in and .out files", ".in 与 .out 文件")],
            ["hydro", "Hydro"],
            ["luogu", t("Luogu", "洛谷")],
            ["kattis", "Kattis"],
          ]}
        />
        <Button icon="save" tone="primary" disabled={packed.status === "running"} onClick={start}>
          {t("Download", "下载")}
        </Button>
        <Progress job={packed} />
      </div>
      <FaultNote fault={packed.fault} />
    </>
  );
}

import { useState } from "preact/hooks";
import { useJob } from "../jobs/useJob";
import { language, t } from "../state/settings";
import { Card } from "../ui/Card";
import { Tabs } from "../ui/Tabs";
import { Answer } from "./Answer";
import { Editorial } from "./Editorial";
import { InputCard } from "./InputCard";
import { inputs } from "./inputs";
import type { Subject } from "./jobs";
import { OutputCheck } from "./OutputCheck";
import { ProblemPicker } from "./ProblemPicker";
import { Suite } from "./Suite";
import { Working } from "./Working";

type Tab = "working" | "output" | "editorial" | "suite";

export function Learn() {
  const { id, problem, input } = inputs.current;
  const [tab, setTab] = useState<Tab>("working");
  const subject: Subject = [problem, input, language.value];
  const solved = useJob("solve", [subject]);
  const tabs = (
    <Tabs<Tab>
      label={t("Topic", "主题")}
      value={tab}
      onChange={setTab}
      names={{
        working: t("Working", "推导"),
        output: t("Your output", "你的输出"),
        editorial: t("Editorial", "题解"),
        suite: t("Tests", "测试数据"),
      }}
    />
  );
  return (
    <div class="learn">
      <ProblemPicker />
      <InputCard solved={solved} />
      <Answer solved={solved} />
      <Card title={t("Study", "研习")} tabs={tabs} class="study">
        {tab === "working" && <Working key={id} subject={subject} solved={solved} />}
        {tab === "output" && <OutputCheck subject={subject} isSound={!solved.fault} />}
        {tab === "editorial" && <Editorial problem={problem} />}
        {tab === "suite" && <Suite key={problem} problem={problem} />}
      </Card>
    </div>
  );
}

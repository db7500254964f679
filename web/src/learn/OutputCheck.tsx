import type { ComparedLine, Verdict } from "gridfall/internal";
import { useJob } from "../jobs/useJob";
import { t } from "../state/settings";
import { CodeEditor } from "../ui/CodeEditor";
import { FaultNote } from "../ui/FaultNote";
import { Icon } from "../ui/Icon";
import { OpenButton } from "../ui/OpenButton";
import { inputs, MOST_KILOBYTES } from "./inputs";
import type { Subject } from "./jobs";
import { MendFirst } from "./Working";

function Line({ line }: { line: ComparedLine }) {
  const tokens = line.got?.map(({ text, differs }) => [differs ? <mark>{text}</mark> : text, " "]);
  return (
    <tr class={line.differs ? "differs" : undefined}>
      <th scope="row">{line.differs ? `≠ ${line.number}` : line.number}</th>
      <td>{line.expected}</td>
      <td>{tokens ?? <em>{t("no line", "没有这一行")}</em>}</td>
    </tr>
  );
}

function Result({ verdict }: { verdict: Verdict }) {
  const { code, name, reason, comparison } = verdict;
  return (
    <>
      <div class={comparison ? "fault" : "fault good"} role="status">
        <Icon name={comparison ? "close" : "check"} />
        <p>
          <strong>{`${code} · ${name}`}</strong>
          <small>{reason}</small>
        </p>
      </div>
      {comparison && (
        <table class="data comparison">
          <thead>
            <tr>
              <th>{t("Line", "行")}</th>
              <th>{t("Answer", "答案")}</th>
              <th>{t("Yours", "你的输出")}</th>
            </tr>
          </thead>
          <tbody class="mono">
            {comparison.lines.map((line) => (
              <Line key={line.number} line={line} />
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

export function OutputCheck({ subject, isSound }: { subject: Subject; isSound: boolean }) {
  const { output } = inputs.current;
  const judged = useJob("judge", isSound && output.trim() ? [subject, output] : null);
  return (
    <>
      <div class="row">
        <p class="hint grow">
          {t(
            "Run your program on this input and paste what it prints, to see where it first differs.",
            "用这份输入运行你的程序，把输出粘贴到这里，即可看到第一处不同。",
          )}
        </p>
        <OpenButton
          mostKilobytes={MOST_KILOBYTES}
          onOpen={([file]) => inputs.edit({ output: file?.text ?? "" })}
        />
      </div>
      <CodeEditor
        label={t("Your program's output", "你的程序的输出")}
        value={output}
        onChange={(text) => inputs.edit({ output: text }, "output")}
      />
      {!isSound && <MendFirst />}
      <FaultNote fault={judged.fault} />
      {judged.status !== "idle" && !judged.fault && judged.value && (
        <div class={judged.isFresh ? "stack" : "stack stale"}>
          <Result verdict={judged.value} />
        </div>
      )}
    </>
  );
}

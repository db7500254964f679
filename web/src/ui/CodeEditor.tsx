import { standardKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, type ChangeSpec, Compartment, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../jobs/fault";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  fault?: Fault;
  isToml?: boolean;
}

/** Marks a change that came from outside the editor, which is not reported back. */
const fromOutside = Annotation.define<true>();
const labeling = new Compartment();

/** The one change that turns `old` into `next`, so that the cursor and the scroll stay put. */
function difference(old: string, next: string): ChangeSpec {
  const most = Math.min(old.length, next.length);
  let start = 0;
  while (start < most && old[start] === next[start]) start++;
  let end = 0;
  while (end < most - start && old.at(-1 - end) === next.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: next.slice(start, next.length - end) };
}

function diagnostics(text: Text, fault: Fault | undefined): Diagnostic[] {
  if (fault?.line === undefined) return [];
  const line = text.line(Math.min(fault.line, text.lines));
  // The engine counts characters, and the editor counts UTF-16 units.
  const characters = [...line.text];
  const offset = (count: number): number => line.from + characters.slice(0, count).join("").length;
  const start = (fault.column ?? 1) - 1;
  const [from, to] = [offset(start), offset(start + (fault.length ?? 0))];
  return [{ from, to, severity: "error", message: fault.reason }];
}

/** A text with line numbers and its fault marked. Its history is that of the workbench. */
export function CodeEditor({ label, value, onChange, fault, isToml }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const report = useRef(onChange);
  report.current = onChange;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      extensions: [
        lineNumbers(),
        keymap.of(standardKeymap),
        labeling.of([]),
        isToml
          ? [
              StreamLanguage.define(toml),
              syntaxHighlighting(classHighlighter),
              EditorView.lineWrapping,
            ]
          : [],
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = docChanged && !transactions.some((each) => each.annotation(fromOutside));
          if (isTyped) report.current(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [isToml]);

  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString();
    const next = value.replace(/\r\n?/g, "\n");
    if (old === undefined || old === next) return;
    view.current?.dispatch({ changes: difference(old, next), annotations: fromOutside.of(true) });
  }, [value]);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.current?.dispatch({ effects: labeling.reconfigure(attributes) });
  }, [label]);

  useEffect(() => {
    const editor = view.current;
    editor?.dispatch(setDiagnostics(editor.state, diagnostics(editor.state.doc, fault)));
  }, [fault]);

  return <div class="code" ref={parent} />;
}

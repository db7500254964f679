// Opening and saving files, and the clipboard.

import { textOfFile } from "gridfall/internal";
import { needed } from "../jobs/engine";
import { attempt } from "../jobs/fault";
import { complain, inform } from "./notices";
import { t } from "./settings";

export interface TextFile {
  /** The file's name without its ending. */
  name: string;
  text: string;
}

/** The texts of `files`. Each that is over `mostKilobytes`, or is no text, gets a message instead. */
export async function readTexts(files: File[], mostKilobytes: number): Promise<TextFile[]> {
  const texts: TextFile[] = [];
  if (!(await needed("mechanics"))) return texts;
  for (const file of files) {
    const refuse = (why: string): void =>
      complain(t(`${file.name} was not opened: ${why}`, `无法打开 ${file.name}：${why}`));
    if (file.size > mostKilobytes * 1024) {
      refuse(t(`it is over ${mostKilobytes} KB.`, `文件超过 ${mostKilobytes} KB。`));
      continue;
    }
    const bytes = await file.arrayBuffer().catch((error: Error) => refuse(error.message));
    if (!bytes) continue;
    const { value: text, fault } = attempt(() => textOfFile(bytes));
    if (fault) refuse(fault.reason);
    else texts.push({ name: file.name.replace(/(.)\.[^.]*$/, "$1"), text });
  }
  return texts;
}

export function download(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    inform(t("Copied.", "已复制。"));
  } catch {
    complain(t("The browser did not allow copying.", "浏览器不允许复制。"));
  }
}

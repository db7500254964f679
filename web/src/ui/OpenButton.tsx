import { useRef } from "preact/hooks";
import { readTexts, type TextFile } from "../state/files";
import { t } from "../state/settings";
import { Button } from "./Button";

interface Props {
  mostKilobytes: number;
  multiple?: boolean;
  onOpen: (files: TextFile[]) => void;
}

export function OpenButton({ mostKilobytes, multiple, onOpen }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  async function read(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    input.value = "";
    const texts = await readTexts(files, mostKilobytes);
    if (texts.length > 0) onOpen(texts);
  }
  return (
    <>
      <Button icon="open" onClick={() => picker.current?.click()}>
        {t("Open", "打开")}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        onChange={(event) => read(event.currentTarget)}
      />
    </>
  );
}

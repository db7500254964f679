import { useSignalEffect } from "@preact/signals";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { language, t, theme } from "../state/settings";
import { Button } from "../ui/Button";
import { Needs } from "../ui/Needs";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { workbench } from "./router";
import { StorageWarning } from "./StorageWarning";

/** Undoes and redoes in the open workbench. Its fields have no history of their own. */
function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isInField = event.target instanceof Element && event.target.matches("input[readonly]");
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInField) return;
  event.preventDefault();
  const { shelf } = workbench.value;
  if (key === "y" || event.shiftKey) shelf.redo();
  else shelf.undo();
}

export function App() {
  const { View, title, shelf, part } = workbench.value;
  const [failure, recover] = useErrorBoundary();
  useSignalEffect(() => {
    document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = theme.value;
    document.title = `${workbench.value.title()} · gridfall`;
  });
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const stepBack = (): void => {
    shelf.undo();
    recover();
  };
  return (
    <>
      <Header />
      <main>
        <h1 class="visually-hidden">{title()}</h1>
        <StorageWarning />
        {failure ? (
          <p class="banner" role="alert">
            {t("Something went wrong: ", "出错了：") + String(failure)}
            <Button onClick={stepBack}>{t("Undo and go on", "撤销并继续")}</Button>
          </p>
        ) : (
          <Needs part={part}>
            <View />
          </Needs>
        )}
        <Notices />
      </main>
    </>
  );
}

import { language, t, theme } from "../state/settings";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import logo from "./logo.svg";
import { addressOf, workbench } from "./router";
import { ShareButton } from "./ShareButton";
import { WORKBENCHES } from "./workbenches";

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  // Going back to the system's own theme follows the system from then on.
  theme.update((old) => {
    const isSystems = old === "system" || old === system;
    return isSystems ? (system === "dark" ? "light" : "dark") : "system";
  });
}

export function Header() {
  const { shelf } = workbench.value;
  return (
    <header class="top">
      <span class="brand">
        <img src={logo} alt="" width="26" height="26" />
        <span>gridfall</span>
      </span>
      <nav aria-label={t("Workbenches", "工作台")}>
        {WORKBENCHES.map((each) => (
          <a
            key={each.path}
            href={addressOf(each)}
            aria-current={each === workbench.value && "page"}
          >
            <Icon name={each.icon} />
            {each.title()}
          </a>
        ))}
      </nav>
      <div class="row tight">
        <Button
          icon="undo"
          label={t("Undo", "撤销")}
          disabled={!shelf.canUndo}
          onClick={() => shelf.undo()}
        />
        <Button
          icon="redo"
          label={t("Redo", "重做")}
          disabled={!shelf.canRedo}
          onClick={() => shelf.redo()}
        />
        <Button icon="theme" label={t("Light or dark", "浅色或深色")} onClick={switchTheme} />
        <Button tone="quiet" onClick={() => language.update((old) => (old === "en" ? "zh" : "en"))}>
          <span lang={t("zh-Hans", "en")}>{t("中文", "EN")}</span>
        </Button>
        <ShareButton />
      </div>
    </header>
  );
}

import { render } from "preact";
import { load, loadAll } from "./jobs/engine";
import { App } from "./shell/App";
import { startRouter, workbench } from "./shell/router";

async function start(root: HTMLElement): Promise<void> {
  await startRouter();
  // The open workbench needs only its own part of the engine. The others follow once it is shown.
  await load(workbench.value.part);
  root.replaceChildren();
  render(<App />, root);
  await loadAll();
  // Where the browser allows no service worker, the studio still works, but needs a network to open.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

const root = document.getElementById("studio");
if (root) void start(root);

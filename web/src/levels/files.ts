// Levels as the files that the command reads.

import { Level, Match3Game } from "gridfall";
import { archive } from "gridfall/internal";
import { needed } from "../jobs/engine";
import { attempt, borrowing } from "../jobs/fault";
import { download } from "../state/files";
import { type EpisodeLevel, episode } from "./episode";

function fileName({ name, text }: EpisodeLevel): string {
  const stem = name.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 80);
  return `${stem}.${text.trimStart().startsWith("{") ? "json" : "toml"}`;
}

/** The files are numbered, since the command plays a folder in the order of their names. */
export async function saveEpisode(): Promise<void> {
  if (!(await needed("mechanics"))) return;
  const digits = Math.max(2, String(episode.items.length).length);
  const files = episode.items.map((level, index): [string, string] => {
    const number = String(index + 1).padStart(digits, "0");
    return [`${number}-${fileName(level).replace(/^\d+-/, "")}`, level.text];
  });
  download("episode.zip", archive(files) as Uint8Array<ArrayBuffer>);
}

export function saveLevel(level: EpisodeLevel): void {
  download(fileName(level), level.text);
}

export function saveAsJson(level: EpisodeLevel): void {
  const json = borrowing(new Level(level.text), (it) => it.toJson());
  download(fileName({ ...level, text: json }), json);
}

/** The text of the level that `replay` was played on, if it is a replay. */
export function levelOfReplay(replay: string): string | undefined {
  const level = attempt(() => borrowing(Match3Game.fromReplay(replay), (game) => game.level()));
  return level.value && borrowing(level.value, (it) => it.toToml());
}

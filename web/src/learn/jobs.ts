import type { Language, Problem } from "gridfall";
import * as engine from "gridfall/internal";
import { borrowing } from "../jobs/fault";
import type { Report } from "../jobs/jobs";

/** An input of a problem, and the language to speak of it in. */
export type Subject = [problem: Problem, input: string, language: Language];

let kept: { subject: Subject; lesson: engine.Lesson } | undefined;

/** The last lesson is kept, so that stepping through a large input doesn't read it again. */
function lessonOf(subject: Subject): engine.Lesson {
  if (kept?.subject.every((part, index) => part === subject[index])) return kept.lesson;
  const lesson = new engine.Lesson(...subject);
  kept?.lesson.free();
  kept = { subject, lesson };
  return lesson;
}

export function solve(_: Report, subject: Subject): engine.LessonReport {
  return lessonOf(subject).report();
}

export function explain(_: Report, subject: Subject, index: number): engine.Step {
  return lessonOf(subject).step(index);
}

export function judge(_: Report, subject: Subject, output: string): engine.Verdict {
  return lessonOf(subject).judge(output);
}

export function packSuite(
  _: Report,
  problem: Problem,
  options: engine.SuiteOptions,
  language: Language,
): { archive: Uint8Array; statement?: string; warning?: string } {
  return borrowing(engine.suite(problem, options, language), ({ archive, statement, warning }) => ({
    archive,
    statement,
    warning,
  }));
}

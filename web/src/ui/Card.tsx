import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** Takes the place of the title, which is then only read out. */
  tabs?: ComponentChildren;
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, tabs, actions, class: name = "", children }: Props) {
  return (
    <section class={`card ${name}`} aria-label={title}>
      <div class="card-head">
        <h2 class={tabs ? "visually-hidden" : undefined}>{title}</h2>
        {tabs}
        {actions && <div class="row tight">{actions}</div>}
      </div>
      <div class="card-body">{children}</div>
    </section>
  );
}

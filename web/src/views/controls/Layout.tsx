/** The boxes that the screens are made of. */
import { CircleAlert, CircleCheck, Info, Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { DIRECTION_WORDS } from "../../model/board";
import { ARROW_KEYS } from "../keys";
import { ARROW_ICONS } from "./Button";

const TONE_ICONS = { good: CircleCheck, bad: CircleAlert, plain: Info, hint: Lightbulb };

interface Parent {
  children?: ComponentChildren;
}

export function Stage({ label, children }: Parent & { label: string }) {
  return (
    <section class="stage" aria-label={label} tabIndex={-1}>
      {children}
    </section>
  );
}

export function Section({ title, aside, children }: Parent & { title: string; aside?: ComponentChildren }) {
  return (
    <section class="section">
      <div class="row spread">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Notice({
  tone,
  title,
  children,
}: Parent & { tone: keyof typeof TONE_ICONS; title?: string }) {
  const Icon = TONE_ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

function Key({ name }: { name: string }) {
  const direction = ARROW_KEYS[name];
  const Arrow = direction && ARROW_ICONS[direction];
  return <kbd>{Arrow ? <Arrow role="img" aria-label={`${DIRECTION_WORDS[direction]} arrow`} /> : name}</kbd>;
}

export function KeyHelp({ keys }: { keys: readonly (readonly [keys: string, action: string])[] }) {
  return (
    <p class="key-help">
      {keys.map(([names, action]) => (
        <span key={action}>
          {names.split(" ").map((name) => (
            <Key key={name} name={name} />
          ))}
          {action}
        </span>
      ))}
    </p>
  );
}

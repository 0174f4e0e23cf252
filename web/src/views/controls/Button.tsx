import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

export const ARROW_ICONS = { U: ArrowUp, D: ArrowDown, L: ArrowLeft, R: ArrowRight };

interface Props {
  icon?: LucideIcon;
  primary?: boolean;
  /** Unlike a disabled button, an idle one keeps the focus. */
  idle?: boolean;
  onClick: () => void;
  /** For a button that shows only its icon. */
  label?: string;
  title?: string;
  children?: ComponentChildren;
}

export function Button({ icon: Icon, primary, idle, onClick, label, title = label, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={title}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function FileButton({
  icon: Icon,
  accept,
  capture,
  onFile,
  children,
}: {
  icon: LucideIcon;
  accept?: string;
  /** Opens this camera, on a device that has it. */
  capture?: "environment";
  onFile: (file: File) => Promise<void>;
  children: string;
}) {
  const take = (input: HTMLInputElement) => {
    const file = input.files?.item(0);
    if (file) void onFile(file);
    // Otherwise the same file could not be chosen twice running.
    input.value = "";
  };
  return (
    <label class="button">
      <Icon aria-hidden />
      {children}
      <input
        class="unseen"
        type="file"
        {...{ accept, capture }}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

import { useSignal } from "@preact/signals";
import { Check, type LucideIcon } from "lucide-preact";
import { Button } from "./Button";

const CONFIRMATION_MS = 1500;

interface Props {
  icon: LucideIcon;
  label: string;
  text: () => string;
  iconOnly?: boolean;
}

export function CopyButton({ icon, label, text, iconOnly }: Props) {
  const copied = useSignal(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      copied.value = true;
      setTimeout(() => (copied.value = false), CONFIRMATION_MS);
    } catch {
      // The clipboard may be refused, and a page served over plain HTTP has none.
      prompt("Copy it from here:", text());
    }
  };
  return (
    <>
      <Button
        icon={copied.value ? Check : icon}
        label={iconOnly ? label : undefined}
        onClick={() => void copy()}
      >
        {!iconOnly && label}
      </Button>
      <span class="unseen" role="status">
        {copied.value && "Copied"}
      </span>
    </>
  );
}

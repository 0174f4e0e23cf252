import { useSignal } from "@preact/signals";

interface NumberProps {
  label: string;
  value: number | null;
  min: number;
  max: number;
  onChoose: (value: number | null) => void;
  placeholder?: string;
}

/** Hands over a whole number within its range, or null for an empty field, once the typing is done. */
export function NumberField({ label, value, min, max, onChoose, placeholder }: NumberProps) {
  const typed = useSignal<string | null>(null);
  const commit = ({ valueAsNumber }: HTMLInputElement) => {
    typed.value = null;
    onChoose(Number.isNaN(valueAsNumber) ? null : Math.min(max, Math.max(min, Math.round(valueAsNumber))));
  };
  return (
    <input
      type="number"
      aria-label={label}
      {...{ min, max, placeholder }}
      value={typed.value ?? value ?? ""}
      onInput={(event) => (typed.value = event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget)}
    />
  );
}

export function Checkbox({
  checked,
  onChoose,
  children,
}: {
  checked: boolean;
  onChoose: (checked: boolean) => void;
  children: string;
}) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChoose(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface Props<Value> {
  label: string;
  options: Options<Value>;
  value: Value;
  onChoose: (value: Value) => void;
  locked?: boolean;
}

/** A row of buttons, not radio inputs: those would take the arrow keys from the game. */
export function Choice<Value>({ label, options, value, onChoose, locked }: Props<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={option === value}
          disabled={locked && option !== value}
          onClick={() => option !== value && onChoose(option)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function Select<Value>({ label, options, value, onChoose }: Props<Value>) {
  return (
    <span class="select">
      <select
        aria-label={label}
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, name], index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

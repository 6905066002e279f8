/** The plain controls that the panels are made of. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attempt } from './state/view.ts';

/** Gives the keys to the map. */
function focusMap(): void {
  document.querySelector<HTMLElement>('#map')?.focus({ preventScroll: true });
}

interface ButtonProps {
  readonly label: string;
  readonly keys?: string;
  readonly run: () => unknown;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly kind?: string;
  /** Shown in place of the label. */
  readonly children?: ComponentChildren;
}

export function Button({ label, keys, run, disabled, pressed, kind, children }: ButtonProps): JSX.Element {
  function click({ detail }: MouseEvent): void {
    // After a real click the keys should still work the map.
    if (detail > 0) focusMap();
    void attempt(run);
  }
  const title = keys ? `${label} (${keys})` : children ? label : undefined;
  return (
    <button
      type="button"
      class={kind}
      title={title}
      aria-label={children ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={click}
    >
      {children ?? label}
    </button>
  );
}

export function Buttons({
  of,
  kind = 'row',
}: {
  of: Readonly<Record<string, ButtonProps>>;
  kind?: string;
}): JSX.Element {
  return (
    <div class={kind}>
      {Object.values(of).map((props) => (
        <Button {...props} />
      ))}
    </div>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly change: (value: Value) => unknown;
  readonly hidesLabel?: boolean;
}

function Labelled({
  label,
  hidesLabel,
  children,
}: Pick<FieldProps<never>, 'label' | 'hidesLabel'> & { children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span class={hidesLabel ? 'unseen' : undefined}>{label}</span>
      {children}
    </label>
  );
}

export function TextField({ value, change, rows, ...rest }: FieldProps<string> & { rows?: number }): JSX.Element {
  const props = { value, onInput: (event: Event) => change((event.target as HTMLInputElement).value) };
  return (
    <Labelled {...rest}>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} autocomplete="off" />}
    </Labelled>
  );
}

/** A number that is out of range is not taken, and the field says why. */
export function NumberField({
  value,
  change,
  min = 0,
  max,
  ...rest
}: FieldProps<number> & { min?: number; max: number }): JSX.Element {
  function take({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) void attempt(() => change(input.valueAsNumber));
  }
  return (
    <Labelled {...rest}>
      <input type="number" required min={min} max={max} value={value} onChange={take} />
    </Labelled>
  );
}

export function Choice<Value extends string | number>({
  value,
  change,
  options,
  ...rest
}: FieldProps<Value> & { options: readonly (readonly [Value, string])[] }): JSX.Element {
  // The map gets the keys back after a pointer has used the list, but not after the keys have.
  const byPointer = useRef(false);
  function take({ target }: Event): void {
    if (byPointer.current) focusMap();
    change(options[(target as HTMLSelectElement).selectedIndex][0]);
  }
  return (
    <Labelled {...rest}>
      <select
        value={value}
        onChange={take}
        onPointerDown={() => (byPointer.current = true)}
        onKeyDown={() => (byPointer.current = false)}
      >
        {options.map(([option, label]) => (
          <option value={option}>{label}</option>
        ))}
      </select>
    </Labelled>
  );
}

export function Tick({ label, value, change }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={() => change(!value)} /> {label}
    </label>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Dialog({
  title,
  kind,
  close,
  children,
}: {
  title: string;
  kind: string;
  close: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current!.showModal();
    return () => void setTimeout(focusMap);
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onClose={close}>
      <div class="heading">
        <h2>{title}</h2>
        <Button label="Close" keys="Escape" run={close} />
      </div>
      {children}
    </dialog>
  );
}

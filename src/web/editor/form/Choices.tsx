import { type ReactNode, useId } from "react";
import { choiceLabel } from "../words/choices";

interface ChoicesProps<Name> {
  legend: string;
  names: readonly Name[];
  value: Name | undefined;
  onChoose(name: Name): void;
  pictureOf?(name: Name): ReactNode;
  labelOf?(name: Name): string;
  className?: string;
}

/** A radio group, shown as image tiles. */
export function Choices<Name extends string>(props: ChoicesProps<Name>) {
  const {
    legend,
    names,
    value,
    onChoose,
    pictureOf,
    labelOf = choiceLabel,
    className = "tiles",
  } = props;
  const group = useId();
  return (
    <fieldset className={className}>
      <legend>{legend}</legend>
      {names.map((name) => (
        <label key={name} className="tile" title={labelOf(name)}>
          <input
            type="radio"
            name={group}
            checked={name === value}
            onChange={() => onChoose(name)}
          />
          {pictureOf?.(name)}
          <span className="caption">{labelOf(name)}</span>
        </label>
      ))}
    </fieldset>
  );
}

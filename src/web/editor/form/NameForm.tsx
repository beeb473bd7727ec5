import { useId, useState } from "react";
import plus from "../icons/plus.svg";
import { warn } from "../state/notices";

interface NameFormProps {
  label: string;
  action: string;
  suggestions?: string[];
  onName(name: string): unknown;
}

/** Asks for the name of something new. It empties at once, so a second press makes no twin. */
export function NameForm({ label, action, suggestions = [], onName }: NameFormProps) {
  const id = useId();
  const [name, setName] = useState("");
  return (
    <form
      className="nameForm"
      onSubmit={async (event) => {
        event.preventDefault();
        setName("");
        try {
          if (name.trim()) await onName(name.trim().normalize());
          else document.getElementById(id)?.focus();
        } catch (error) {
          setName(name);
          warn(error);
        }
      }}
    >
      <label htmlFor={id}>{label}</label>
      <datalist id={`${id}-list`}>
        {suggestions.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      <input
        id={id}
        list={suggestions[0] && `${id}-list`}
        autoComplete="off"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button type="submit" className="tool push">
        <img src={plus} alt="" />
        {action}
      </button>
    </form>
  );
}

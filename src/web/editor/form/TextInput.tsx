import { type ComponentProps, type KeyboardEvent, useRef, useState } from "react";
import { useStore } from "../../site/runtime/store";
import { flushTyping, typing } from "../state/typing";

interface TextInputProps
  extends Omit<ComponentProps<"input"> & ComponentProps<"textarea">, "value" | "ref"> {
  value: string;
  /** A text of several lines. With "wraps", it has one line that may be long. */
  lines?: "many" | "wraps";
  /** What the file will hold for a typed text. */
  savedAs?(typed: string): string;
  /** Sample text is selected when the keyboard brings focus, so that typing replaces it. */
  isSample?: boolean;
  onType(text: string): void;
  onEnter?(): void;
}

const CHARACTERS_PER_ROW = 40;

const trimmed = (typed: string) => typed.trim().normalize();

/**
 * Shows what was typed for as long as the file agrees with it. Writing a saved value back would
 * drop a trailing space, move the caret, and split a Korean syllable that is being composed.
 */
export function TextInput({
  value,
  lines,
  savedAs = trimmed,
  onType,
  onEnter,
  isSample,
  ...rest
}: TextInputProps) {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const isComposing = useRef(false);
  const { pending } = useStore(typing);
  if (typed && value !== typed.over && !pending && !isComposing.current)
    setTyped(value === savedAs(typed.text) ? { ...typed, over: value } : undefined);
  const Element = lines ? "textarea" : "input";
  return (
    <Element
      {...rest}
      className={lines}
      // For browsers without `field-sizing`.
      rows={lines === "many" ? 6 : lines && Math.ceil((value.length + 1) / CHARACTERS_PER_ROW)}
      autoComplete="off"
      dir="auto"
      value={typed?.text ?? value}
      onChange={({ target }: { target: { value: string } }) => {
        setTyped({ text: target.value, over: typed?.over ?? value });
        onType(savedAs(target.value));
      }}
      onCompositionStart={() => (isComposing.current = true)}
      onCompositionEnd={() => (isComposing.current = false)}
      onKeyDown={(event: KeyboardEvent) => {
        // Enter also ends a syllable. Safari then says 229 instead of `isComposing`.
        const isEnter =
          event.key === "Enter" && !event.nativeEvent.isComposing && event.keyCode !== 229;
        if (!isEnter || event.shiftKey || !(onEnter || lines === "wraps")) return;
        event.preventDefault();
        onEnter?.();
      }}
      onFocus={({ target }: { target: { select(): void } }) =>
        isSample && !typed && target.select()
      }
      onBlur={() => {
        flushTyping();
        // Switching to another window blurs too, and the field must be as it was left.
        if (document.hasFocus()) setTyped(undefined);
      }}
    />
  );
}

import type { ComponentProps } from "react";
import { AppIcon, type AppIconName } from "./AppIcon";
import chrome from "./chrome.module.css";

interface ToolbarButtonProps extends ComponentProps<"button"> {
  icon: AppIconName;
  /** For a button with no text. */
  label?: string;
  /** Sets `aria-disabled`, because a `disabled` button would lose focus. */
  isDisabled?: boolean;
}

export function ToolbarButton({
  icon,
  label,
  isDisabled,
  onClick,
  children,
  ...rest
}: ToolbarButtonProps) {
  return (
    <button
      type="button"
      className={chrome.tool}
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : onClick}
      {...rest}
    >
      <AppIcon name={icon} size={24} />
      {children}
    </button>
  );
}

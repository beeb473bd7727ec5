interface ToolProps {
  label: string;
  /** A shorter text to show. */
  caption?: string;
  icon: string;
  /** Sets `aria-disabled` only, so the button keeps focus, and a press can explain why. */
  isDisabled?: boolean;
  isExpanded?: boolean;
  /** Ignores the second click of a double-click. */
  isOnce?: boolean;
  className?: string;
  onPress(): void;
}

export function ToolButton(props: ToolProps) {
  const {
    label,
    caption = label,
    icon,
    isDisabled,
    isExpanded,
    isOnce,
    className = "",
    onPress,
  } = props;
  return (
    <button
      type="button"
      className={`tool ${className}`}
      title={label}
      aria-label={label}
      aria-disabled={isDisabled}
      aria-expanded={isExpanded}
      onClick={({ detail }) => (isOnce && detail > 1) || onPress()}
    >
      <img src={icon} alt="" />
      <span className="caption">{caption}</span>
    </button>
  );
}

interface ToolProps {
  label: string;
  icon: string;
  /** Sets `aria-disabled` only, so the button keeps focus, and a press can explain why. */
  isDisabled?: boolean;
  className?: string;
  onPress(): void;
}

export function ToolButton({ label, icon, isDisabled, className = "", onPress }: ToolProps) {
  return (
    <button
      type="button"
      className={`tool ${className}`}
      title={label}
      aria-label={label}
      aria-disabled={isDisabled}
      onClick={onPress}
    >
      <img src={icon} alt="" />
      <span className="caption">{label}</span>
    </button>
  );
}

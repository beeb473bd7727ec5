interface Props {
  label: string;
  /** The address of its picture. */
  icon: string;
  /** It can still be pressed, to hear why it does nothing, and so never loses the focus. */
  isIdle?: boolean;
  className?: string;
  onPress(): void;
}

export function Tool({ label, icon, isIdle, className = "", onPress }: Props) {
  return (
    <button
      type="button"
      className={`tool ${className}`}
      title={label}
      aria-label={label}
      aria-disabled={isIdle}
      onClick={onPress}
    >
      <img src={icon} alt="" />
      <span className="caption">{label}</span>
    </button>
  );
}

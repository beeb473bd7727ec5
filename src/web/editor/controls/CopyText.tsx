import { say, warn } from "../state/notices";
import { t } from "../words/words";

export function CopyText({ label, text }: { label?: string; text: string }) {
  return (
    <div className="inline copy">
      {label && <span>{label}</span>}
      <code>{text}</code>
      <button
        type="button"
        className="push"
        aria-label={t("copyOf", { name: label ?? text })}
        onClick={() => navigator.clipboard.writeText(text).then(() => say(t("copied")), warn)}
      >
        {t("copy")}
      </button>
    </div>
  );
}

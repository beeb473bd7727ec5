import arrow from "../icons/arrow.svg";
import cross from "../icons/cross.svg";
import { t } from "../words/words";
import { ToolButton } from "./Tool";

interface ItemToolsProps {
  name: string;
  index: number;
  count: number;
  onMove(to: number): void;
  onRemove(): void;
}

/** Moves an item of a list, or removes it. */
export function ItemTools({ name, index, count, onMove, onRemove }: ItemToolsProps) {
  return (
    <span className="itemTools">
      {(
        [
          ["moveUp", index - 1],
          ["moveDown", index + 1],
        ] as const
      ).map(([way, to]) => (
        <ToolButton
          key={way}
          label={t(way, { name })}
          icon={arrow}
          className={`bare ${way}`}
          isDisabled={to < 0 || to >= count}
          onPress={() => to >= 0 && to < count && onMove(to)}
        />
      ))}
      {/* The second click of a double-click would remove the item that took its place. */}
      <ToolButton
        label={t("removeItem", { name })}
        icon={cross}
        className="bare"
        isOnce
        onPress={onRemove}
      />
    </span>
  );
}

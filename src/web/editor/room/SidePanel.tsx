import type { ReactNode } from "react";
import type { PieceName } from "../../../model/room/catalogue";
import { t } from "../words/words";
import { Catalogue } from "./Catalogue";
import type { Change, Editor } from "./editing/editor";
import { rove } from "./roving";
import { Surfaces } from "./Surfaces";
import { Wardrobe } from "./Wardrobe";

const TABS = ["catalogue", "surfaces", "wardrobe", "speech"] as const;
export type SideTab = (typeof TABS)[number];

interface SidePanelProps {
  tab: SideTab;
  onTab(tab: SideTab): void;
  editor: Editor;
  /** The owner's image for the figure, if the settings name one. */
  picture: string | undefined;
  apply(change: Change): void;
  onAdd(name: PieceName): void;
  /** The fields of the Speech tab. */
  children: ReactNode;
}

export function SidePanel({
  tab,
  onTab,
  editor: { draft },
  picture,
  apply,
  onAdd,
  children,
}: SidePanelProps) {
  return (
    <div className="side">
      <div
        role="tablist"
        aria-label={t("whatToChange")}
        onKeyDown={(event) => rove(event)?.click()}
      >
        {TABS.map((name) => (
          <button
            key={name}
            id={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => onTab(name)}
          >
            {t(name)}
          </button>
        ))}
      </div>
      <div key={tab} role="tabpanel" aria-labelledby={tab}>
        {tab === "catalogue" && <Catalogue onAdd={onAdd} />}
        {tab === "surfaces" && <Surfaces draft={draft} apply={apply} />}
        {tab === "speech" && children}
        {tab === "wardrobe" && (
          <Wardrobe outfit={draft.outfit} isPhoto={draft.isPhoto} picture={picture} apply={apply} />
        )}
      </div>
    </div>
  );
}

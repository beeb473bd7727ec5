import type { PieceName } from "../../model/room/catalogue";
import { Catalogue } from "./Catalogue";
import { type Change, draftOf, type Editor } from "./editing/editor";
import { rove } from "./roving";
import { Surfaces } from "./Surfaces";
import { Wardrobe } from "./Wardrobe";

const TABS = { catalogue: "Catalogue", surfaces: "Walls and floor", wardrobe: "Wardrobe" };
export type SideTab = keyof typeof TABS;

interface SidePanelProps {
  tab: SideTab;
  onTab(tab: SideTab): void;
  editor: Editor;
  apply(change: Change): void;
  onAdd(name: PieceName): void;
}

export function SidePanel({ tab, onTab, editor, apply, onAdd }: SidePanelProps) {
  const draft = draftOf(editor);
  return (
    <div className="side">
      <div role="tablist" aria-label="What to change" onKeyDown={(event) => rove(event)?.click()}>
        {(Object.keys(TABS) as SideTab[]).map((name) => (
          <button
            key={name}
            id={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => onTab(name)}
          >
            {TABS[name]}
          </button>
        ))}
      </div>
      <div key={tab} role="tabpanel" aria-labelledby={tab}>
        {tab === "catalogue" && <Catalogue onAdd={onAdd} />}
        {tab === "surfaces" && <Surfaces draft={draft} apply={apply} />}
        {tab === "wardrobe" && (
          <Wardrobe
            outfit={draft.outfit}
            isPhoto={draft.isPhoto}
            picture={editor.saved.picture}
            apply={apply}
          />
        )}
      </div>
    </div>
  );
}

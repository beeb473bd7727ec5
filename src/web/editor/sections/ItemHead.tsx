import type { ReactNode } from "react";
import { ToolButton } from "../form/Tool";
import bin from "../icons/bin.svg";
import { removeFiles } from "../state/media";
import { go, hrefOf } from "../state/view";
import { t } from "../words/words";
import type { SectionName } from "./sections";

interface ItemHeadProps {
  section: SectionName;
  /** What Remove puts into the Recycle Bin. */
  files: string[];
  children?: ReactNode;
}

/** The bar above one document or application. */
export function ItemHead({ section, files, children }: ItemHeadProps) {
  return (
    <div className="itemHead">
      <a className="back" href={hrefOf({ section })}>
        {t("allOf", { name: t(section) })}
      </a>
      {children}
      <ToolButton
        label={t("remove")}
        icon={bin}
        isOnce
        onPress={() => {
          void removeFiles(files);
          go({ section });
        }}
      />
    </div>
  );
}

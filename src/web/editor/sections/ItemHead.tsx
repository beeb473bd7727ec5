import type { ReactNode } from "react";
import { ToolButton } from "../form/Tool";
import bin from "../icons/bin.svg";
import { removeFiles } from "../state/media";
import { warn } from "../state/notices";
import { currentSite } from "../state/site";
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
  function remove(): void {
    // A draft index.md hides its folder's other documents, and its reason names it.
    const exposed = currentSite().documents.find(
      ({ file, hiddenBy = "" }) =>
        !files.includes(file) &&
        files.some((one) => `/${one}`.endsWith(`/${/, in (.+)$/.exec(hiddenBy)?.[1]}`)),
    );
    if (exposed) warn(t("changePageFirst", { file: exposed.file }));
    else {
      void removeFiles(files);
      go({ section });
    }
  }
  return (
    <div className="itemHead">
      <a className="back" href={hrefOf({ section })}>
        {t("allOf", { name: t(section) })}
      </a>
      {children}
      <ToolButton label={t("remove")} icon={bin} isOnce onPress={remove} />
    </div>
  );
}

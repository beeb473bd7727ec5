import { usePage, useWords } from "../runtime/context";
import { ListHeading } from "../ui/parts/ListHeading";
import { Pager } from "../ui/parts/Pager";
import { Prints } from "../ui/parts/Prints";
import { FolderList, Side } from "../ui/parts/Side";

export function AlbumPage() {
  const words = useWords("lists");
  const { heading, count, prints, pager, folders, listPath } = usePage("album").content;
  return (
    <div>
      <ListHeading heading={heading} count={count} />
      <Side>
        <FolderList
          title={words.folders}
          links={folders}
          current={listPath}
          isAside={folders.length === 1}
        />
      </Side>
      <Prints prints={prints} />
      <Pager pager={pager} labels={[words.previousPicture, words.nextPicture]} />
    </div>
  );
}

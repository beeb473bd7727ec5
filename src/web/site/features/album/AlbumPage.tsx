import { usePage, useWords } from "../../runtime/context";
import { ListHeading } from "../../ui/lists/ListHeading";
import { Pager } from "../../ui/lists/Pager";
import { FolderList, Side } from "../../ui/lists/Side";
import { Prints } from "../../ui/pictures/Prints";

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

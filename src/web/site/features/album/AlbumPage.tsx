import { usePage, useWords } from "../../runtime/context";
import { Pager } from "../../ui/lists/Pager";
import { FolderList, Sidebar } from "../../ui/lists/Sidebar";
import { Prints } from "../../ui/pictures/Prints";
import { Heading } from "../../ui/text/Heading";

export function AlbumPage() {
  const words = useWords("lists");
  const { heading, lang, count, prints, pager, folders, listPath } = usePage("album").content;
  return (
    <div>
      <Heading level={1} lang={lang} count={count}>
        {heading}
      </Heading>
      <Sidebar>
        <FolderList
          title={words.folders}
          links={folders}
          current={listPath}
          isHiddenOnPhone={folders.length === 1}
        />
      </Sidebar>
      <Prints prints={prints} />
      <Pager pager={pager} labels={[words.previousPicture, words.nextPicture]} />
    </div>
  );
}

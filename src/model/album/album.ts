import type { PageLink } from "../diary/diary";
import type { ListLink, Pagination } from "../pages/paging";
import type { Picture } from "../site/picture";

export interface Print {
  path: string;
  picture: Picture;
  caption?: string;
  lang?: string;
}

export interface AlbumPrint extends Print {
  /** The image's parent folders, outermost first. */
  folders: PageLink[];
}

export interface AlbumFolder extends ListLink {
  depth: number;
}

interface AlbumListing {
  /** The whole album, and then each folder. */
  folders: AlbumFolder[];
  listPath: string;
}

export interface AlbumContent extends AlbumListing {
  heading: string;
  lang?: string;
  count: number;
  prints: Print[];
  pager: Pagination;
}

export interface ViewerContent extends AlbumListing {
  print: Print;
  pager: Pagination;
  /** The page of the folder's listing that contains this image. */
  back: PageLink;
  /** Prefetched by the viewer. */
  nextPicture?: Picture;
}
